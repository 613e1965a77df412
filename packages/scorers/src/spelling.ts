import type { Matrix } from "@clsts/kernels";
import { foldLoosely } from "@clsts/text";
import { readNumber } from "@clsts/text/internal";
import type { EncodedText, Word } from "./encoder.js";

/** Common words that look alike are mostly false friends, like German "die" and English "die". */
const FIRST_SPELLED_RANK = 240;
const MINIMUM_SIMILARITY = 0.4;
const BOUNDARY = 32;
/** Up to this length, looking through a list for repeats is quicker than making a set. */
const LONG_FORM = 64;

export interface Spelling {
  /** Hashes of the distinct trigrams, in rising order. */
  readonly trigrams: readonly number[];
  /** One of 64 bits for each trigram, to rule out most pairs without walking the lists. */
  readonly low: number;
  readonly high: number;
  /** The trigrams that fell on a bit that was already set. */
  readonly hidden: number;
}

export const UNSPELLED: Spelling = { trigrams: [], low: 0, high: 0, hidden: 0 };
const spellings = new WeakMap<Word, Spelling>();
const textSpellings = new WeakMap<EncodedText, readonly Spelling[]>();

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

/** Raises each similarity to that of the two spellings, so names, numbers and cognates match. */
export function raiseToSpelling(matrix: Matrix, source: EncodedText, target: EncodedText): Matrix {
  const { columns, data } = matrix;
  const own = spellingsOf(source);
  const others = spellingsOf(target);
  for (let row = 0; row < matrix.rows; row++) {
    const spelling = own[row];
    if (spelling === UNSPELLED) continue;
    for (let column = 0; column < columns; column++) {
      const similarity = compareSpellings(spelling, others[column]);
      const cell = row * columns + column;
      if (similarity > 0 && similarity > data[cell]) data[cell] = similarity;
    }
  }
  return matrix;
}

export function compareSpellings(a: Spelling, b: Spelling): number {
  if (b === UNSPELLED) return 0;
  const first = a.trigrams;
  const second = b.trigrams;
  const most = countBits(a.low & b.low, a.high & b.high) + Math.min(a.hidden, b.hidden);
  if (trigramSimilarity(most, first.length, second.length) === 0) return 0;
  let shared = 0;
  for (let i = 0, j = 0; i < first.length && j < second.length; ) {
    const difference = first[i] - second[j];
    if (difference === 0) shared++;
    if (difference <= 0) i++;
    if (difference >= 0) j++;
  }
  return trigramSimilarity(shared, first.length, second.length);
}

/** Search scores a text many times, and one look-up for it is cheaper than one for each word. */
function spellingsOf(text: EncodedText): readonly Spelling[] {
  let list = textSpellings.get(text);
  if (!list) {
    list = text.words.map(heldSpellingOf);
    textSpellings.set(text, list);
  }
  return list;
}

export function spellingOf(word: Word): Spelling {
  return isSpelled(word) ? spell(trigramsOf(word)) : UNSPELLED;
}

function heldSpellingOf(word: Word): Spelling {
  if (!isSpelled(word)) return UNSPELLED;
  let spelling = spellings.get(word);
  if (!spelling) {
    spelling = spellingOf(word);
    spellings.set(word, spelling);
  }
  return spelling;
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

function spell(hashes: number[]): Spelling {
  const trigrams = hashes.sort((a, b) => a - b);
  let low = 0;
  let high = 0;
  for (const hash of trigrams) {
    if (hash & 32) high |= 1 << hash;
    else low |= 1 << hash;
  }
  return { trigrams, low, high, hidden: trigrams.length - countBits(low, high) };
}

function mix(value: number): number {
  const product = Math.imul(value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** The bits that are set in the two halves of a 64-bit mask. */
export function countBits(low: number, high: number): number {
  const nibbles = countInNibbles(low) + countInNibbles(high);
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

function countInNibbles(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  return (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
}
