import type { Matrix } from "@clsts/kernels";
import { FULL_COSINE } from "../cosine-table.js";
import type { Matches } from "./matches.js";

/** Every so many source words, one is kept out of the fits, to judge them by. */
const HELD_OUT_EVERY = 10;

export function isHeldOut(position: number): boolean {
  return position % HELD_OUT_EVERY === HELD_OUT_EVERY - 1;
}

/**
 * How far the held-out words' matches stand out, from 0 for no more than in `chance` to 1 for exact
 * copies. Words that were fitted on would not do: a fit draws its own pairs together, right or
 * wrong. Two standard errors are taken off, so that a small table cannot pass by luck.
 */
export function confidenceOf(found: Matches, chance: Matches): number {
  const [actual, expected] = [found, chance].map(heldOutMargin);
  const error = Math.sqrt(actual.variance + expected.variance);
  const gain = actual.mean - expected.mean - 2 * error;
  return gain > 0 ? gain / (1 - expected.mean) : 0;
}

/**
 * Below this a mapping counts as failed. In few dimensions it is higher, since two clouds of one
 * shape then overlap closely enough to score without being translations.
 */
export function leastConfidence(dimensions: number): number {
  return Math.max(0.06, 0.75 / Math.sqrt(dimensions));
}

/** Negates every other coordinate: the same cloud of words, no longer lined up with anything. */
export function mirrored(vectors: Matrix): Matrix {
  const data = vectors.data.map((value, index) => ((index % vectors.columns) % 2 ? value : -value));
  return { ...vectors, data };
}

/** The mean CSLS of the best matches as a share of an exact match's, and that mean's variance. */
function heldOutMargin({ forward }: Matches): { mean: number; variance: number } {
  const margins = forward
    .filter(({ source }) => isHeldOut(source))
    .map(({ cosine, crowding }) => (cosine - crowding) / Math.max(1 - crowding, 1 / FULL_COSINE));
  const count = margins.length;
  const mean = margins.reduce((sum, margin) => sum + margin, 0) / count;
  const squares = margins.reduce((sum, margin) => sum + (margin - mean) ** 2, 0);
  return { mean, variance: squares / (count - 1) / count };
}
