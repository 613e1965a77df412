// The checks that need only the entry itself.
import type { EncodedText, Encoder } from "@clsts/scorers";
import { type Appraisal, startAppraisals } from "@clsts/scorers/internal";
import { findCopiedPassage } from "./copied-passage.js";
import type { Entry, Fault, FileFacts } from "./entry.js";
import { findUntranslated, findWrongLanguage, isCopy, mayBeForeign } from "./language.js";
import { type Pair, readPair } from "./meaning/pair.js";
import { findWeakestPart, type WeakestPart } from "./meaning/parts.js";
import type { UnitScreen } from "./meaning/unit-screen.js";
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
  readonly unitScreen?: UnitScreen;
  /** Whether other languages are checked against the same sources. */
  readonly sourcesRecur: boolean;
}

export interface Inspection<Item> {
  readonly entry: Item;
  readonly faults: readonly Fault[];
  /** Absent where there is nothing to compare. */
  readonly messages?: MessagePair;
  /** Whether both texts are sound and in their own languages. It is dropped once there is a `pair`. */
  readonly isReadable?: boolean;
  /** Absent where meaning cannot be judged. */
  readonly pair?: Pair;
  /** Whether the translation is its source, in a language that is not the source's. */
  readonly isCopy?: boolean;
  /** Only for a long text. */
  readonly weakest?: WeakestPart;
}

/** An entry, parted into prose and syntax, and its prose encoded. */
interface Reading<Item> {
  readonly entry: Item;
  readonly messages: MessagePair;
  readonly source?: EncodedText;
  readonly target?: EncodedText;
}

/** GNOME and KDE ask translators to put their own names in place of these. */
const CREDITS = /^(?:translator[-_ ]credits|Your names|Your emails)$/;

export async function inspect<Item extends Entry>(
  entries: readonly Item[],
  setting: Setting,
): Promise<Inspection<Item>[]> {
  const read = await readEntries(entries, setting);
  const pairs = setting.guesses?.weigh(entries, read) ?? read;
  const sources = await setting.encoders?.[0].encode(pairs.map(({ source }) => source.prose));
  const targets = await setting.encoders?.[1].encode(pairs.map(({ target }) => target.prose));
  const readings = entries.map((entry, at) => ({
    entry,
    messages: pairs[at],
    source: sources?.[at],
    target: targets?.[at],
  }));
  // A helper thread, if there is one, links the words while this one looks for faults of form.
  const finishAppraisals = startAppraisals(sources ?? [], targets ?? []);
  // Detection is asynchronous, so the few texts that need it are taken first.
  const detected = new Map<Reading<Item>, Fault | undefined>();
  for (const reading of setting.from === setting.to ? [] : readings.filter(needsDetection)) {
    const { messages, target } = reading;
    detected.set(reading, await findWrongLanguage(messages.target.prose, target, setting));
  }
  const inspections = readings.map((reading) => inspectOne(reading, detected, setting));
  const appraisals = finishAppraisals();
  return inspections.map((each, at) => withPair(each, readings[at], appraisals[at], setting));
}

function needsDetection({ messages: { source, target }, target: encoded }: Reading<Entry>) {
  return mayBeForeign(target.prose, encoded) && !isCopy(source.prose, target.prose);
}

function inspectOne<Item extends Entry>(
  reading: Reading<Item>,
  detected: ReadonlyMap<Reading<Item>, Fault | undefined>,
  setting: Setting,
): Inspection<Item> {
  const { entry, messages, source, target } = reading;
  if (entry.source.trim() === "" || CREDITS.test(entry.source)) return { entry, faults: [] };
  if (!entry.target?.trim()) {
    const form = entry.plural ? ` for the plural form ${entry.plural.form}` : "";
    return { entry, faults: [{ problem: "missing", reason: `There is no translation${form}.` }] };
  }
  const ours = messages.source.prose;
  const theirs = messages.target.prose;
  const copied = isCopy(ours, theirs);
  let foreign: Fault | undefined;
  if (setting.from !== setting.to) {
    foreign = copied
      ? findUntranslated(theirs, source, target)
      : (findCopiedPassage(ours, theirs) ??
        detected.get(reading) ??
        findWrongScript(theirs, setting.letters));
  }
  const numbers = compareNumbers(ours, theirs, setting);
  const isCleared =
    copied || foreign || (source && target && setting.unitScreen?.clears(source, target));
  const unit = isCleared ? undefined : findChangedUnit(ours, theirs, setting);
  const faults = findSyntaxFaults(entry, messages, setting);
  if (foreign || numbers || unit)
    faults.unshift(...[foreign, numbers, unit].filter((fault) => fault !== undefined));
  if (copied) return { entry, faults, messages, isCopy: setting.from !== setting.to };
  const isReadable = !foreign && !messages.source.broken && !messages.target.broken;
  return { entry, faults, messages, isReadable };
}

function withPair<Item>(
  inspection: Inspection<Item>,
  { messages, source, target }: Reading<Item>,
  appraisal: Appraisal | undefined,
  { sourcesRecur }: Setting,
): Inspection<Item> {
  const { entry, faults, isReadable } = inspection;
  if (!isReadable || !source || !target) return inspection;
  const pair = readPair(source, target, messages, sourcesRecur, appraisal);
  return { entry, faults, messages, pair, weakest: findWeakestPart(source, target) };
}
