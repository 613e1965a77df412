import { inputError } from "@clsts/errors";
import { roundUp } from "@clsts/kernels/internal";
import type { EncodedText } from "@clsts/scorers";
import { mostWords, type WordFacts } from "@clsts/scorers/internal";
import { grow, withRoom } from "./columns.js";
import { findRow, mix } from "./keys.js";

/** Word `w` has the trigrams from `trigramStarts[w]` up to the next. */
export interface Spellings {
  trigramStarts: Int32Array;
  trigrams: Int32Array;
}

/**
 * Distinct words. A word is known by all that search sees of it, and not by a row in a pack, so
 * words of any languages, and of a pack's old and new releases, stand side by side.
 */
export interface Words extends Spellings {
  count: number;
  /** 0 while no word has a vector. */
  dimensions: number;
  /** Rows of `depthOf(dimensions)`, padded with zeros. A word with no vector is all zeros. */
  vectors: Float32Array;
  weights: Float64Array;
  /** Their square roots. Small words say little of a topic, but tell a translation from its rivals. */
  roots: Float32Array;
  /** 1 for a word that its encoder's vocabulary lists. */
  listed: Uint8Array;
  keys: Int32Array;
}

/** This many of a vector's numbers go into its word's key. */
const HASHED = 4;

/** By Heaps' law, texts have about this many distinct words for the square root of their `mostWords`. */
const WORDS_PER_ROOT = 11;

export function createWords(): Words {
  return {
    count: 0,
    dimensions: 0,
    vectors: new Float32Array(0),
    weights: new Float64Array(0),
    roots: new Float32Array(0),
    listed: new Uint8Array(0),
    keys: new Int32Array(0),
    trigramStarts: new Int32Array(1),
    trigrams: new Int32Array(0),
  };
}

/** The length of a vector's row, as the kernels need it. */
export function depthOf(dimensions: number): number {
  return roundUp(dimensions, 32);
}

/** The one length of two vectors, where 0 stands for none. */
export function agreeOnDimensions(first: number, second: number): number {
  if (first === second || first === 0 || second === 0) return first || second;
  const message = `Vectors of ${first} and of ${second} dimensions cannot be compared.`;
  throw inputError("CLSTS_DIMENSION_MISMATCH", message);
}

export function factsAt(words: Words, word: number): WordFacts {
  const { weights, listed, trigrams, trigramStarts } = words;
  return {
    vector: vectorAt(words, word),
    weight: weights[word],
    isListed: listed[word] === 1,
    trigrams: trigrams.subarray(trigramStarts[word], trigramStarts[word + 1]),
  };
}

/** A view, without the padding. */
export function vectorAt({ vectors, dimensions }: Words, word: number): Float32Array {
  const start = word * depthOf(dimensions);
  return vectors.subarray(start, start + dimensions);
}

/** Makes room at once for the vectors that these texts are likely to bring, as growing would copy them many times. */
export function makeRoomFor(words: Words, texts: readonly EncodedText[]): void {
  const most = texts.reduce((sum, text) => sum + mostWords(text), 0);
  const dimensions =
    words.dimensions || texts[0]?.words.find(({ vector }) => vector)?.vector?.length || 0;
  const distinct = Math.ceil(Math.min(most, WORDS_PER_ROOT * Math.sqrt(most)));
  words.vectors = withRoom(words.vectors, (words.count + distinct) * depthOf(dimensions));
}

/** The word's row, which is added if it is new. */
export function rowOfWord(words: Words, facts: WordFacts): number {
  if (facts.vector && facts.vector.length !== words.dimensions) {
    words.dimensions = agreeOnDimensions(words.dimensions, facts.vector.length);
    // The words before the first that has a vector get their rows of zeros now.
    words.vectors = withRoom(words.vectors, words.count * depthOf(words.dimensions));
  }
  const key = keyOf(facts);
  const row = findRow(words, key, (word) => isSameWord(words, word, facts));
  return row < 0 ? addWord(words, facts, key) : row;
}

function addWord(words: Words, { vector, weight, isListed, trigrams }: WordFacts, key: number) {
  const row = words.count++;
  const depth = depthOf(words.dimensions);
  const start = words.trigramStarts[row];
  words.vectors = withRoom(words.vectors, words.count * depth);
  if (row === words.keys.length) grow(words, ["weights", "roots", "listed", "keys"]);
  words.trigramStarts = withRoom(words.trigramStarts, words.count + 1);
  words.trigrams = withRoom(words.trigrams, start + trigrams.length);
  if (vector) words.vectors.set(vector, row * depth);
  words.weights[row] = weight;
  words.roots[row] = Math.sqrt(weight);
  words.listed[row] = Number(isListed);
  words.keys[row] = key;
  for (let at = 0; at < trigrams.length; at++) words.trigrams[start + at] = trigrams[at];
  words.trigramStarts[row + 1] = start + trigrams.length;
  return row;
}

function keyOf({ vector, weight, trigrams }: WordFacts): number {
  let key = mix(0, weight * 1024);
  for (let at = 0; at < HASHED; at++) key = mix(key, (vector?.[at] ?? 0) * 2 ** 30);
  for (let at = 0; at < trigrams.length; at++) key = mix(key, trigrams[at]);
  return key;
}

function isSameWord(words: Words, word: number, facts: WordFacts): boolean {
  const { vector, weight, isListed, trigrams } = facts;
  const { dimensions, trigramStarts } = words;
  if (words.weights[word] !== weight || words.listed[word] !== Number(isListed)) return false;
  if (trigramStarts[word + 1] - trigramStarts[word] !== trigrams.length) return false;
  for (let at = 0; at < trigrams.length; at++) {
    if (words.trigrams[trigramStarts[word] + at] !== trigrams[at]) return false;
  }
  const start = word * depthOf(dimensions);
  for (let at = 0; at < dimensions; at++) {
    if (words.vectors[start + at] !== (vector?.[at] ?? 0)) return false;
  }
  return true;
}
