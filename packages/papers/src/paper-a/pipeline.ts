// The paper's way from two languages' vectors and a dictionary to one space.
import { multiply } from "@clsts/kernels";
import { type DictionaryEntry, fitMapping, matchDictionary, type WordPair } from "@clsts/mapping";
import { VectorTable } from "@clsts/vectors";

export const TRAINING_PAIRS = 3500;
const HELD_OUT_WORDS = 200;
/** A short dictionary gives up no more than one word in this many. */
const HELD_OUT_ONE_IN = 10;

/**
 * Sets aside 200 source words with all their translations, spread evenly over the frequent words
 * that the training pairs come from. The dictionary lists frequent words first. Phrases are dropped.
 */
export function holdOut(dictionary: readonly DictionaryEntry[]) {
  const entries = dictionary.filter(({ source, target }) => !/\s/.test(source + target));
  const wordOf = ({ source }: DictionaryEntry) => source.toLowerCase();
  const words = [...new Set(entries.map(wordOf))].slice(0, TRAINING_PAIRS + HELD_OUT_WORDS);
  const count = Math.min(HELD_OUT_WORDS, Math.floor(words.length / HELD_OUT_ONE_IN));
  const heldOut = new Set(
    Array.from({ length: count }, (_, k) => words[Math.floor(((k + 0.5) * words.length) / count)]),
  );
  return {
    train: entries.filter((entry) => !heldOut.has(wordOf(entry))),
    test: entries.filter((entry) => heldOut.has(wordOf(entry))),
  };
}

/** One pair for each known source word, in the dictionary's order: its commonest translation. */
export function onePairPerWord(
  source: VectorTable,
  target: VectorTable,
  entries: readonly DictionaryEntry[],
): WordPair[] {
  const best = new Map<number, WordPair>();
  for (const pair of matchDictionary(source, target, entries).pairs) {
    if (pair.target < (best.get(pair.source)?.target ?? Infinity)) best.set(pair.source, pair);
  }
  return [...best.values()];
}

/**
 * Fits M with Adam, and gives M·s for each source word. Unlike `applyMapping` it does not normalise
 * them, since the paper's `mean` scorer averages vectors at their own lengths.
 */
export function mapByAdam(
  source: VectorTable,
  target: VectorTable,
  pairs: readonly WordPair[],
  signal?: AbortSignal,
): VectorTable {
  const { matrix } = fitMapping(source, target, pairs, { method: "adam", signal }).source;
  return matrix ? new VectorTable(source.words, multiply(source.vectors, matrix)) : source;
}
