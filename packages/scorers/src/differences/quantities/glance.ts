// Tells from two texts' words alone, and at little cost, that their quantities cannot differ.

import { SAME_NOUN } from "../../constants.js";
import type { EncodedText } from "../../encoder.js";
import type { LinkedPair } from "../../pairing/linked-pair.js";
import type { Entries } from "../../table/word-table.js";
import { NUMERAL } from "../mark-bits.js";
import { marksOf, TRAITS } from "../marks.js";
import type { Traits } from "../traits.js";
import { rounded } from "./compose.js";
import { lexiconOf } from "./lexicon.js";
import { monthNamesOf, unitNamesOf } from "./locale-names.js";
import type { Measure, Numeral } from "./numeral.js";
import type { Unit } from "./units.js";

interface Side {
  readonly encoded: EncodedText;
  readonly entries: Entries;
}

/** Neighbouring numerals. Its value is rough: a wrong one only causes the text to be read. */
interface Run {
  readonly value: number;
  readonly first: number;
  /** The position after its last word. */
  readonly end: number;
  readonly unit?: Unit;
}

/** These are no words, and so are looked for in the text. */
export const SIGNS = /\d ?[apAP]\.?[mM]\b|°[CF]?|[$€£¥￥₹₽%٪％℃℉]/g;
/** Nor is the minus of -5, or the point of .5. */
export const LEADING_MARK = /[-−–.](?<![\w.].)[$€£]?\d/;
const AFTER_HAN_NUMERAL = /.*[一二两三四五六七八九十百](.+)/;

/** False for most pairs, since a contradiction needs a number in each text that the other lacks. */
export function mayDiffer(pair: LinkedPair): boolean {
  if (!(marksOf(pair) & NUMERAL)) return false;
  const source = { encoded: pair.source, entries: pair.sourceEntries };
  const target = { encoded: pair.target, entries: pair.targetEntries };
  const ours = pair.sourceMarks & NUMERAL ? runsOf(source) : undefined;
  const theirs = pair.targetMarks & NUMERAL ? runsOf(target) : undefined;
  let [lost, gained] = [ours ?? [], theirs ?? []];
  if (ours && theirs) {
    [lost, gained] = [measured(ours, source), measured(theirs, target)];
    const ourSigns = signsOf(source);
    const theirSigns = signsOf(target);
    if (ourSigns && theirSigns && ourSigns !== theirSigns) return true;
    if (hasLeadingMark(source) || hasLeadingMark(target)) return true;
    if (ours.length > 1 && theirs.length > 1 && mayBeSwapped(pair, ours, theirs)) return true;
    for (let at = lost.length - 1; at >= 0; at--) {
      const { value, unit } = lost[at];
      const twin = gained.findIndex(
        (other) =>
          other.value === value &&
          mayBe(unit, other.unit, theirSigns) &&
          mayBe(other.unit, unit, ourSigns),
      );
      if (twin < 0) continue;
      lost.splice(at, 1);
      gained.splice(twin, 1);
    }
    if (lost.length > 0 && gained.length > 0) return true;
  }
  if (lost.length + gained.length === 0) return false;
  const targetOf = pair.targetOf.subarray(0, source.entries.length);
  const sourceOf = (at: number) => targetOf.indexOf(at);
  return (
    lost.some((run) => meetsArticle(run, (at) => targetOf[at], source, target)) ||
    gained.some((run) => meetsArticle(run, sourceOf, target, source))
  );
}

/** Whether the word after a number is linked to the word after another number. */
function mayBeSwapped(pair: LinkedPair, ours: readonly Run[], theirs: readonly Run[]): boolean {
  const { rows, columns, data } = pair.similarities;
  return ours.some(({ value, end }) => {
    const partner = end < rows ? pair.targetOf[end] : -1;
    if (partner < 0 || data[end * columns + partner] < SAME_NOUN) return false;
    return theirs.some((other) => other.end === partner && other.value !== value);
  });
}

function hasLeadingMark({ encoded: { text = "" } }: Side): boolean {
  return LEADING_MARK.test(text);
}

/** Whether a number with `unit` may be one with `other`, which a sign in its text may stand for. */
function mayBe(
  unit: Unit | undefined,
  other: Unit | undefined,
  signs: string | undefined,
): boolean {
  if (!unit || other) return !unit || unit === other;
  return !signs || (signs === "%" && unit.name === "percent");
}

/** Whether the other text counts with an article what a run counts: "two dogs" and "un perro". */
function meetsArticle(
  { value, end }: Run,
  partnerOf: (at: number) => number,
  own: Side,
  other: Side,
): boolean {
  return [end, end + 1].some((at) => {
    const partner = partnerOf(at);
    const article = numeralAt(other, partner - 1);
    if (article?.kind !== "doubtful") return false;
    if (article.value !== value) return true;
    const [unit, otherUnit] = [measureAt(own, at), measureAt(other, partner)];
    return unit !== null && otherUnit !== null && unit !== otherUnit;
  });
}

function runsOf(side: Side): Run[] {
  const { entries } = side;
  const runs: Run[] = [];
  for (let at = 0; at < entries.length; at++) {
    const opening = TRAITS[entries[at]].marks & NUMERAL && numeralAt(side, at);
    if (!opening) continue;
    const first = at;
    let { value } = opening;
    for (; at + 1 < entries.length; at++) {
      const next = numeralAt(side, at + 1);
      if (next === null || next.kind === "figure") break;
      if (next.kind === "doubtful" && opening.kind !== "word") break;
      if (next.kind === "scale") value = rounded(value * next.value);
      else value = (next.kind === "group" ? 1000 * value : value) + next.value;
    }
    runs.push({ value, first, end: at + 1, unit: undefined });
  }
  return runs;
}

function numeralAt({ entries }: Side, at: number): Numeral | null {
  return at >= 0 ? (TRAITS[entries[at]].numeral ?? null) : null;
}

/** The runs with their units, and a run for each month beside one. */
function measured(runs: readonly Run[], side: Side): Run[] {
  const formAt = (at: number) => (at < side.entries.length ? TRAITS[side.entries[at]].form : "");
  const all: Run[] = [];
  let lastMonth = -1;
  for (const { value, first, end } of runs) {
    let unit: Unit | undefined;
    // A word may come between, as in "7 de julio" and "30 de zile".
    for (const at of [first - 1, end, end + 1]) {
      const measure = measureAt(side, at);
      if (typeof measure === "number") {
        if (at > lastMonth) all.push({ value: measure, first: at, end: at + 1, unit: undefined });
        lastMonth = at;
      } else if (measure && at >= end) unit ??= measure;
    }
    // Without spaces, a unit's name may have been cut in two, or joined to its number: 三十天.
    const last = formAt(end - 1);
    const next = formAt(end);
    if (last >= "\u0e00" || next >= "\u0e00") {
      const name = (AFTER_HAN_NUMERAL.exec(last)?.[1] ?? "") + next + formAt(end + 1);
      unit = unitNamesOf(lexiconOf(side.encoded.language)).find(name)?.meanings[0] ?? unit;
    }
    all.push({ value, first, end, unit });
  }
  return all;
}

function measureAt(side: Side, at: number): Measure | null {
  if (at < 0 || at >= side.entries.length) return null;
  return measureOf(TRAITS[side.entries[at]], side.encoded.language);
}

export function measureOf(traits: Traits, language: EncodedText["language"]): Measure | null {
  if (traits.measure === undefined) {
    const lexicon = lexiconOf(language);
    const { form } = traits;
    const name = unitNamesOf(lexicon).lookUp(form) ?? monthNamesOf(lexicon).lookUp(form);
    traits.measure = name?.meanings[0] ?? null;
  }
  return traits.measure;
}

function signsOf({ encoded: { text } }: Side): string | undefined {
  return text?.match(SIGNS)?.join("");
}
