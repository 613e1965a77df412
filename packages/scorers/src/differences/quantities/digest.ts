// Tells from two texts' words alone, and at little cost, that their quantities cannot differ.
import type { EncodedText } from "../../encoder.js";
import type { LinkedPair } from "../linked-pair.js";
import type { Traits } from "../traits.js";
import { type Lexicon, lexiconOf } from "./lexicon.js";
import { monthNamesOf, unitNamesOf } from "./locale-names.js";
import { piecesOf, readRoman, withAsciiDigits } from "./pieces.js";
import { UNITS } from "./units.js";

/** A word's `numeral` is a hash of its value, or one of these. */
const NO_NUMBER = 0;
const DOUBTFUL = 1;
/** As "one", which counts for sure only before a unit. */
const ONE = 2;
const FIRST_HASH = 3;

/** These are no words, and so are looked for in the text. */
const SIGNS = /[$€£¥￥₹₽%٪％°℃℉]/g;

/** False for most pairs: those where a text has no number, or both have the same in the same units. */
export function mayDiffer(pair: LinkedPair): boolean {
  const ours = digestOf(pair.source, pair.sourceTraits);
  if (ours === undefined) return false;
  const theirs = digestOf(pair.target, pair.targetTraits);
  if (theirs === undefined) return false;
  if (ours === theirs) return ours !== 0 && signsOf(pair.source) !== signsOf(pair.target);
  return (ours !== 0 && theirs !== 0) || countSameWord(pair);
}

/** A hash of a text's numbers, units and months. It is 0 if all are doubtful, and absent if there is none. */
function digestOf({ language }: EncodedText, traits: readonly Traits[]): number | undefined {
  let digest: number | undefined;
  for (let at = 0; at < traits.length; at++) {
    if (traits[at].numeral === NO_NUMBER) continue;
    const lexicon = lexiconOf(language);
    const first = at;
    let [hash, greatest] = [0, NO_NUMBER];
    for (; at < traits.length; at++) {
      traits[at].numeral ??= numeralOf(traits[at].word.form, lexicon);
      const numeral = traits[at].numeral ?? NO_NUMBER;
      if (numeral === NO_NUMBER) break;
      // The "a" of "a 5 km race" is no part of the number.
      if (greatest === DOUBTFUL) hash = 0;
      hash = mix(hash, numeral);
      greatest = Math.max(greatest, numeral);
    }
    if (greatest === NO_NUMBER) continue;
    digest ??= 0;
    if (greatest === DOUBTFUL) continue;
    const unit = measureOf(traits[at], lexicon);
    if (greatest === ONE && unit <= 0) continue;
    // A date has its month before the day or after it, perhaps past a "de".
    const month = Math.min(
      0,
      unit,
      measureOf(traits[first - 1], lexicon),
      measureOf(traits[at + 1], lexicon),
    );
    digest = (digest + mix(mix(hash, Math.max(0, unit)), month)) | 0;
  }
  return digest;
}

function numeralOf(form: string, lexicon: Lexicon): number {
  if (/^[ivxхі]{2,}(?:e|ème)?$/.test(form)) {
    const roman = readRoman(form.replace(/^[ivxхі]+/, (letters) => letters.toUpperCase()));
    if (roman) return hashOf(0, roman);
  }
  // Korean forms are in jamo.
  const pieces = piecesOf(withAsciiDigits(form.normalize("NFC")), lexicon).filter(
    ({ role }) => role !== "joiner",
  );
  if (pieces.length === 0) return NO_NUMBER;
  const [{ isDoubtful, role, value, notation }] = pieces;
  if (pieces.length === 1 && role === "addend" && !notation) {
    if (isDoubtful) return DOUBTFUL;
    if (value === 1) return ONE;
  }
  return pieces.reduce((hash, piece) => hashOf(hash, piece.value), 0);
}

/** Positive for a unit, negative for a month, and else 0. */
function measureOf(traits: Traits | undefined, lexicon: Lexicon): number {
  if (!traits) return 0;
  if (traits.measure === undefined) {
    const form = traits.word.form.normalize("NFC");
    const unit = unitNamesOf(lexicon).find(form)?.meanings[0];
    traits.measure = unit
      ? 1 + UNITS.indexOf(unit)
      : 0 - (monthNamesOf(lexicon).find(form)?.meanings[0] ?? 0);
  }
  return traits.measure;
}

/** Whether two linked words each come just after a number, as in "a dog" and "dos perros". */
function countSameWord({ sourceTraits, targetTraits, targetOf }: LinkedPair): boolean {
  const before = (traits: readonly Traits[], at: number) =>
    Math.max(traits[at - 1]?.numeral ?? NO_NUMBER, traits[at - 2]?.numeral ?? NO_NUMBER);
  for (let at = 1; at < sourceTraits.length; at++) {
    const ours = before(sourceTraits, at);
    if (ours === NO_NUMBER || targetOf[at] < 1) continue;
    const theirs = before(targetTraits, targetOf[at]);
    if (theirs !== NO_NUMBER && Math.max(ours, theirs) > DOUBTFUL) return true;
  }
  return false;
}

function signsOf({ text }: EncodedText): string | undefined {
  return text?.match(SIGNS)?.join("");
}

function hashOf(hash: number, value: number): number {
  const whole = mix(mix(hash, value), value / 2 ** 32);
  // Small enough for V8 to keep it out of the heap.
  return FIRST_HASH + (mix(whole, (value % 1) * 1e9) >>> 3);
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ (value + 1), 0x9e3779b1);
  return product ^ (product >>> 15);
}
