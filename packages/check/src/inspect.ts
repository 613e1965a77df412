// The checks that need only the entry itself.
import type { Encoder } from "@clsts/scorers";
import { findCopiedPassage } from "./copied-passage.js";
import type { Entry, Fault, FileFacts } from "./entry.js";
import { findUntranslated, findWrongLanguage, isCopy } from "./language.js";
import { type Pair, readPair } from "./meaning/pair.js";
import { findWeakestPart, type WeakestPart } from "./meaning/parts.js";
import { findChangedUnit } from "./meaning/units.js";
import { type MessagePair, readEntries } from "./message.js";
import { compareNumbers } from "./numbers.js";
import { findWrongScript } from "./script.js";
import type { Guesses } from "./syntax/guesses.js";
import { findSyntaxFaults } from "./syntax-faults.js";

interface Setting extends FileFacts {
  /** Matches a letter of the targets' script, where that is beyond doubt. */
  readonly letters?: RegExp;
  readonly guesses?: Guesses;
  readonly encoders?: readonly [source: Encoder, target: Encoder];
  /** Whether other languages are checked against the same sources. */
  readonly sourcesRecur: boolean;
}

export interface Inspection<Item> {
  readonly entry: Item;
  readonly faults: readonly Fault[];
  /** Absent where there is nothing to compare. */
  readonly messages?: MessagePair;
  /** Absent where meaning cannot be judged. */
  readonly pair?: Pair;
  /** Whether the translation is its source, in a language that is not the source's. */
  readonly isCopy?: boolean;
  /** Only for a long text. */
  readonly weakest?: WeakestPart;
}

/** GNOME and KDE ask translators to put their own names in place of these. */
const CREDITS = /^(?:translator[-_ ]credits|Your names|Your emails)$/;

export async function inspect<Item extends Entry>(
  entries: readonly Item[],
  setting: Setting,
): Promise<Inspection<Item>[]> {
  const read = await readEntries(entries, setting);
  const pairs = setting.guesses?.weigh(entries, read) ?? read;
  const sources = pairs.map(({ source }) => source);
  const targets = pairs.map(({ target }) => target);
  const encodedSources = await setting.encoders?.[0].encode(sources.map(({ prose }) => prose));
  const encodedTargets = await setting.encoders?.[1].encode(targets.map(({ prose }) => prose));

  async function inspectOne(entry: Item, index: number): Promise<Inspection<Item>> {
    if (entry.source.trim() === "" || CREDITS.test(entry.source)) return { entry, faults: [] };
    if (!entry.target?.trim()) {
      const form = entry.plural ? ` for the plural form ${entry.plural.form}` : "";
      return { entry, faults: [{ problem: "missing", reason: `There is no translation${form}.` }] };
    }
    const [source, target] = [sources[index], targets[index]];
    const copied = isCopy(source.prose, target.prose);
    let foreign: Fault | undefined;
    if (setting.from !== setting.to) {
      foreign = copied
        ? findUntranslated(target.prose, encodedSources?.[index], encodedTargets?.[index])
        : (findCopiedPassage(source.prose, target.prose) ??
          (await findWrongLanguage(target.prose, encodedTargets?.[index], setting)) ??
          findWrongScript(target.prose, setting.letters));
    }
    const faults = [
      foreign,
      compareNumbers(source.prose, target.prose, setting),
      copied || foreign ? undefined : findChangedUnit(source.prose, target.prose, setting),
      ...findSyntaxFaults(entry, pairs[index], setting),
    ].filter((fault) => fault !== undefined);
    const inspection = { entry, faults, messages: pairs[index] };
    if (copied) return { ...inspection, isCopy: setting.from !== setting.to };
    const isReadable = !foreign && !source.broken && !target.broken;
    if (!isReadable || !encodedSources || !encodedTargets) return inspection;
    const texts = [encodedSources[index], encodedTargets[index]] as const;
    const pair = readPair(...texts, [source.prose, target.prose], setting.sourcesRecur);
    return { entry, faults, messages: pairs[index], pair, weakest: findWeakestPart(...texts) };
  }

  const inspections: Inspection<Item>[] = [];
  for (const [index, entry] of entries.entries()) inspections.push(await inspectOne(entry, index));
  return inspections;
}
