import type { VectorTable } from "@clsts/vectors";
import type { WordPair } from "./pairs.js";
import { keyOf, rowFinder } from "./word-rows.js";

/** A word or phrase and one translation of it. */
export interface DictionaryEntry {
  readonly source: string;
  readonly target: string;
}

/** Each entry is either among the pairs or in one of the counts. */
export interface DictionaryMatch {
  readonly pairs: WordPair[];
  /** Entries with a phrase that has no vector of its own. */
  readonly phrases: number;
  /** Entries with a word that has no vector. */
  readonly unknown: number;
  /** Entries that gave the same pair as an earlier one. */
  readonly repeats: number;
}

/**
 * Turns a dictionary into pairs of rows, of which there may be none. Capitals do not matter: a word's
 * first spelling is used.
 */
export function matchDictionary(
  source: VectorTable,
  target: VectorTable,
  entries: readonly DictionaryEntry[],
): DictionaryMatch {
  const [sourceRow, targetRow] = [source, target].map(rowFinder);
  const pairs = new Map<number, WordPair>();
  const counts = { phrases: 0, unknown: 0, repeats: 0 };
  for (const entry of entries) {
    const pair = { source: sourceRow(entry.source), target: targetRow(entry.target) };
    const key = pair.source * target.words.length + pair.target;
    if (pair.source < 0 || pair.target < 0) counts[hasPhrase(entry) ? "phrases" : "unknown"]++;
    else if (pairs.has(key)) counts.repeats++;
    else pairs.set(key, pair);
  }
  return { pairs: [...pairs.values()], ...counts };
}

/** One source word in this many is held out. */
const HELD_OUT_ONE_IN = 10;
const MAXIMUM_HELD_OUT = 1500;

/**
 * Sets aside a tenth of the source words, at most 1,500, with all their translations. They are
 * evenly spaced, since dictionaries are sorted by frequency or by alphabet. Phrases stay in `train`.
 * With fewer than ten words, `test` is empty.
 */
export function splitDictionary(entries: readonly DictionaryEntry[]): {
  train: DictionaryEntry[];
  test: DictionaryEntry[];
} {
  const words = [
    ...new Set(entries.filter((entry) => !hasPhrase(entry)).map(({ source }) => keyOf(source))),
  ];
  const stride = Math.max(HELD_OUT_ONE_IN, Math.ceil(words.length / MAXIMUM_HELD_OUT));
  const heldOut = new Set(words.filter((_, index) => index % stride === stride - 1));
  return {
    train: entries.filter(({ source }) => !heldOut.has(keyOf(source))),
    test: entries.filter(({ source }) => heldOut.has(keyOf(source))),
  };
}

function hasPhrase({ source, target }: DictionaryEntry): boolean {
  return /\s/.test(source) || /\s/.test(target);
}
