import { decodeRow, type QuantizedVectors } from "./quantize.js";
import { findWord, type VocabularySections } from "./vocabulary.js";

/** The lengths of a set of n-grams, in code points, the marks at a word's ends included. */
export interface NgramRange {
  readonly shortest: number;
  readonly longest: number;
}

export interface StoredNgrams extends NgramRange {
  vocabulary: VocabularySections;
  directions: QuantizedVectors;
  norms: Float32Array;
}

/** A longer string is no word, and would only cost time. */
const LONGEST_WORD = 255;

/**
 * The runs of `shortest` to `longest` code points in `<word>`, repeats included, and `<word>`
 * itself whatever its length.
 */
export function wordNgrams(word: string, { shortest, longest }: NgramRange): string[] {
  if (word === "" || word.length > LONGEST_WORD) return [];
  const marked = `<${word}>`;
  const offsets = [0];
  for (const character of marked) offsets.push(offsets[offsets.length - 1] + character.length);
  const length = offsets.length - 1;
  const ngrams = [marked];
  for (let size = shortest; size <= Math.min(longest, length - 1); size++) {
    for (let start = 0; start + size <= length; start++) {
      ngrams.push(marked.slice(offsets[start], offsets[start + size]));
    }
  }
  return ngrams;
}

/** The share of a word's n-grams that are stored. */
export function storedShare(ngrams: StoredNgrams, word: string): number {
  const all = wordNgrams(word, ngrams);
  const stored = all.filter((ngram) => findWord(ngrams.vocabulary, ngram) >= 0);
  return stored.length / Math.max(1, all.length);
}

/** Writes the sum of a word's stored n-grams to `out`, at unit length, or zero if it has none. */
export function composeWord(out: Float32Array, ngrams: StoredNgrams, word: string): void {
  const dimensions = ngrams.directions.centres.length;
  const sum = new Array<number>(dimensions).fill(0);
  for (const ngram of wordNgrams(word, ngrams)) {
    const row = findWord(ngrams.vocabulary, ngram);
    // The upper bound matters only for a forged hash table.
    if (row < 0 || row >= ngrams.norms.length) continue;
    decodeRow(out, ngrams.directions, row);
    const norm = ngrams.norms[row];
    for (let column = 0; column < dimensions; column++) sum[column] += norm * out[column];
  }
  const length = Math.hypot(...sum) || 1;
  for (let column = 0; column < dimensions; column++) out[column] = sum[column] / length;
}
