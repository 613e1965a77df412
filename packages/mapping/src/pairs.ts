import { inputError } from "@clsts/errors";
import type { Matrix } from "@clsts/kernels";
import { foldLoosely } from "@clsts/text";
import { isUsable, rowOf } from "./rows.js";

/** A word and a translation of it, as rows of two tables that list frequent words first. */
export interface WordPair {
  readonly source: number;
  readonly target: number;
  /** How much the pair counts in a fit. Default 1. */
  readonly weight?: number;
}

/** Two vector spaces and the word pairs that tie them together: what every fit starts from. */
export interface PairedSpaces {
  readonly source: Matrix;
  readonly target: Matrix;
  readonly pairs: readonly WordPair[];
}

/** The rank at which a pair's weight has fallen by a factor of √2. */
const RARE_RANK = 2000;

/** Seeds that need no dictionary: words spelled alike once accents and script are folded away. */
export function identicalWordPairs(
  sourceWords: readonly string[],
  targetWords: readonly string[],
): WordPair[] {
  const targets = new Map<string, number>();
  for (const [row, word] of targetWords.entries()) {
    const spelling = foldLoosely(word);
    if (!targets.has(spelling)) targets.set(spelling, row);
  }
  return sourceWords.flatMap((word, source) => {
    const target = targets.get(foldLoosely(word));
    return target === undefined ? [] : [{ source, target }];
  });
}

/**
 * Drops repeated pairs and weighs the rest, so that a word with many translations does not
 * outvote the others, and rare words, whose vectors are noisy, count less.
 */
export function balancePairs(pairs: readonly WordPair[]): WordPair[] {
  const distinct = [
    ...new Map(pairs.map((pair) => [`${pair.source} ${pair.target}`, pair])).values(),
  ];
  const sourceCounts = countRows(distinct.map(({ source }) => source));
  const targetCounts = countRows(distinct.map(({ target }) => target));
  return distinct.map(({ source, target, weight = 1 }) => {
    const ambiguity = sourceCounts[source] * targetCounts[target];
    const rarity = 1 + Math.max(source, target) / RARE_RANK;
    return { source, target, weight: weight / Math.sqrt(ambiguity * rarity) };
  });
}

function countRows(rows: readonly number[]): Uint32Array {
  const counts = new Uint32Array(rows.reduce((last, row) => Math.max(last, row), 0) + 1);
  for (const row of rows) counts[row]++;
  return counts;
}

export function checkPairs({ source, target, pairs }: PairedSpaces): void {
  const isRow = (row: number, { rows }: Matrix) => Number.isInteger(row) && row >= 0 && row < rows;
  for (const [index, pair] of pairs.entries()) {
    const { weight = 1 } = pair;
    if (!isRow(pair.source, source) || !isRow(pair.target, target)) {
      throw inputError(
        "CLSTS_INVALID_PAIRS",
        `Pair ${index} joins rows ${pair.source} and ${pair.target}, but the tables have ${source.rows} and ${target.rows} rows. Leave out pairs with an unknown word.`,
      );
    }
    if (!(weight > 0 && Number.isFinite(weight))) {
      throw inputError(
        "CLSTS_INVALID_PAIRS",
        `Pair ${index} has weight ${weight}. Give it a positive, finite weight or leave it out.`,
      );
    }
  }
}

/** Checks the pairs, and keeps those with a usable vector on both sides. Throws if none is left. */
export function usablePairs(spaces: PairedSpaces): WordPair[] {
  checkPairs(spaces);
  const { source, target, pairs } = spaces;
  const usable = pairs.filter(
    (pair) => isUsable(rowOf(source, pair.source)) && isUsable(rowOf(target, pair.target)),
  );
  if (usable.length > 0) return usable;
  throw inputError(
    "CLSTS_TOO_FEW_PAIRS",
    "There are no word pairs with a vector on both sides to fit on. Give a dictionary of words that both tables have.",
  );
}
