// The checks that need only the entry itself.
import type { Encoder } from "@clsts/scorers";
import { findMissingBranches } from "./branches.js";
import { findCopiedPassage } from "./copied-passage.js";
import type { Entry, Fault } from "./entry.js";
import { findUntranslated, findWrongLanguage, isCopy } from "./language.js";
import { readMessage, withTrailingPercent } from "./message.js";
import { compareNumbers } from "./numbers.js";
import { findWeakestPart, type WeakestPart } from "./parts.js";
import { comparePlaceholders } from "./placeholders.js";
import { type ScoredPair, scorePair } from "./rivals.js";
import { findWrongScript } from "./script.js";

interface Setting {
  /** Languages without their regions. */
  readonly from: string;
  readonly to: string;
  /** Matches a letter of the targets' script, where that is beyond doubt. */
  readonly letters?: RegExp;
  readonly encoders?: readonly [source: Encoder, target: Encoder];
}

export interface Inspection<Item> {
  readonly entry: Item;
  readonly faults: readonly Fault[];
  /** Absent where meaning cannot be judged. */
  readonly pair?: ScoredPair;
  /** Only for a long text. */
  readonly weakest?: WeakestPart;
}

/** GNOME and KDE ask translators to put their own names in place of these. */
const CREDITS = /^(?:translator[-_ ]credits|Your names|Your emails)$/;

export async function inspect<Item extends Entry>(
  entries: readonly Item[],
  setting: Setting,
): Promise<Inspection<Item>[]> {
  const sources = entries.map(({ source, target = "" }) =>
    readMessage(withTrailingPercent(source, setting.from, target)),
  );
  const targets = entries.map(({ source, target = "" }) =>
    readMessage(withTrailingPercent(target, setting.to, source)),
  );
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
        ? findUntranslated(target.prose)
        : (findCopiedPassage(source.prose, target.prose) ??
          (await findWrongLanguage(target.prose, encodedTargets?.[index], setting)) ??
          findWrongScript(target.prose, setting.letters));
    }
    const faults = [
      foreign,
      target.icu && findMissingBranches(target.icu, setting.to),
      compareNumbers(source.prose, target.prose, setting),
      comparePlaceholders(entry, [source, target], setting.to),
    ].filter((fault) => fault !== undefined);
    const isReadable = !copied && !foreign && !source.broken && !target.broken;
    if (!isReadable || !encodedSources || !encodedTargets) return { entry, faults };
    const texts = [encodedSources[index], encodedTargets[index]] as const;
    return { entry, faults, pair: scorePair(...texts), weakest: findWeakestPart(...texts) };
  }

  return Promise.all(entries.map(inspectOne));
}
