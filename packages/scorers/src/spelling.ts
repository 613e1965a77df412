import { foldLoosely } from "@clsts/text";
import { readNumber } from "@clsts/text/internal";
import { MINIMUM_SIMILARITY } from "./constants.js";
import type { Word } from "./encoder.js";

/** Common words that look alike are mostly false friends, like German "die" and English "die". */
export const FIRST_SPELLED_RANK = 240;
const BOUNDARY = 32;
/** Up to this length, looking through a list for repeats is quicker than making a set. */
const LONG_FORM = 64;

/**
 * The distinct character trigrams of a word, as 30-bit hashes, from its start to its end. A common
 * word has none. A number has one, and a second if it has a unit.
 */
export function trigramsOf(word: Word): number[] {
  if (!isSpelled(word)) return [];
  return isNumber(word)
    ? readNumber(word.form).map(hashWhole)
    : hashTrigrams(foldLoosely(word.romanized ?? word.form));
}

function isSpelled(word: Word): boolean {
  return (word.rank ?? 0) >= FIRST_SPELLED_RANK || isNumber(word);
}

function isNumber({ form }: Word): boolean {
  return form[0] >= "0" && form[0] <= "9";
}

/** The cosine of two sets of trigrams from their sizes, or 0 where it is too low to be evidence. */
export function trigramSimilarity(shared: number, first: number, second: number): number {
  const isEvidence = shared * shared > MINIMUM_SIMILARITY ** 2 * first * second;
  return isEvidence ? shared / Math.sqrt(first * second) : 0;
}

function hashTrigrams(form: string): number[] {
  const hashes: number[] = [];
  for (let at = 0; at < form.length; at++) {
    const before = at > 0 ? form.charCodeAt(at - 1) : BOUNDARY;
    const after = at + 1 < form.length ? form.charCodeAt(at + 1) : BOUNDARY;
    const hash = mix(mix(mix(before) ^ form.charCodeAt(at)) ^ after) >>> 2;
    if (form.length > LONG_FORM || !hashes.includes(hash)) hashes.push(hash);
  }
  return form.length > LONG_FORM ? [...new Set(hashes)] : hashes;
}

/** A number's value matches whole or not at all. Indexes store these hashes. */
function hashWhole(value: string): number {
  let hash = 0;
  for (let at = 0; at < value.length; at++) hash = mix(hash ^ value.charCodeAt(at));
  return hash >>> 2;
}

function mix(value: number): number {
  const product = Math.imul(value, 0x9e3779b1);
  return product ^ (product >>> 15);
}
