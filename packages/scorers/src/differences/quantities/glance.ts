// Tells from two texts' words alone, and at little cost, that their quantities cannot differ.
import type { EncodedText } from "../../encoder.js";
import type { LinkedPair } from "../linked-pair.js";
import type { Traits } from "../traits.js";
import { rounded } from "./compose.js";
import { lexiconOf } from "./lexicon.js";
import { monthNamesOf, unitNamesOf } from "./locale-names.js";
import { type Measure, type Numeral, numeralOf } from "./numeral.js";
import { SAME_NOUN } from "./twins.js";
import type { Unit } from "./units.js";

interface Side {
  readonly encoded: EncodedText;
  readonly traits: readonly Traits[];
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
const SIGNS = /\d ?[apAP]\.?[mM]\b|°[CF]?|[$€£¥￥₹₽%٪％℃℉]/g;
/** Nor is the minus of -5, or the point of .5. */
const LEADING_MARK = /[-−–.](?<![\w.].)[$€£]?\d/;
const AFTER_HAN_NUMERAL = /.*[一二两三四五六七八九十百](.+)/;

/** False for most pairs, since a contradiction needs a number in each text that the other lacks. */
export function mayDiffer(pair: LinkedPair): boolean {
  const source = { encoded: pair.source, traits: pair.sourceTraits };
  const target = { encoded: pair.target, traits: pair.targetTraits };
  const ours = runsOf(source);
  const theirs = runsOf(target);
  if (!ours && !theirs) return false;
  let [lost, gained] = [ours ?? [], theirs ?? []];
  if (ours && theirs) {
    [lost, gained] = [measured(ours, source), measured(theirs, target)];
    const [ourSigns, theirSigns] = [signsOf(source), signsOf(target)];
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
  const targetOf = pair.targetOf.subarray(0, source.traits.length);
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
    const article = partner > 0 ? other.traits[partner - 1].numeral : null;
    if (article?.kind !== "doubtful") return false;
    if (article.value !== value) return true;
    const [unit, otherUnit] = [measureAt(own, at), measureAt(other, partner)];
    return unit !== null && otherUnit !== null && unit !== otherUnit;
  });
}

function runsOf({ encoded: { language }, traits }: Side): Run[] | undefined {
  let runs: Run[] | undefined;
  for (let at = 0; at < traits.length; at++) {
    const opening = numeralAt(traits, at, language);
    if (opening === null || opening.kind === "doubtful") continue;
    const first = at;
    let { value } = opening;
    for (; at + 1 < traits.length; at++) {
      const next = numeralAt(traits, at + 1, language);
      if (next === null || next.kind === "figure") break;
      if (next.kind === "doubtful" && opening.kind !== "word") break;
      if (next.kind === "scale") value = rounded(value * next.value);
      else value = (next.kind === "group" ? 1000 * value : value) + next.value;
    }
    runs ??= [];
    runs.push({ value, first, end: at + 1, unit: undefined });
  }
  return runs;
}

function numeralAt(
  traits: readonly Traits[],
  at: number,
  language?: string | null,
): Numeral | null {
  const own = traits[at];
  if (own.numeral === undefined) own.numeral = numeralOf(own.word.form, lexiconOf(language));
  return own.numeral;
}

/** The runs with their units, and a run for each month beside one. */
function measured(runs: readonly Run[], side: Side): Run[] {
  const { traits, encoded } = side;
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
    const last = traits[end - 1].word.form;
    const next = traits.at(end)?.word.form ?? "";
    if (last >= "\u0e00" || next >= "\u0e00") {
      const name =
        (AFTER_HAN_NUMERAL.exec(last)?.[1] ?? "") + next + (traits.at(end + 1)?.word.form ?? "");
      unit = unitNamesOf(lexiconOf(encoded.language)).find(name)?.meanings[0] ?? unit;
    }
    all.push({ value, first, end, unit });
  }
  return all;
}

function measureAt(side: Side, at: number): Measure | null {
  if (at < 0 || at >= side.traits.length) return null;
  const traits = side.traits[at];
  if (traits.measure === undefined) {
    const lexicon = lexiconOf(side.encoded.language);
    const { form } = traits.word;
    const name = unitNamesOf(lexicon).find(form) ?? monthNamesOf(lexicon).find(form);
    traits.measure = name?.meanings[0] ?? null;
  }
  return traits.measure;
}

function signsOf({ encoded: { text } }: Side): string | undefined {
  return text?.match(SIGNS)?.join("");
}
