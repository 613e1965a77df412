import { createMatrix, type Matrix } from "@clsts/kernels";
import { inputError } from "./errors.js";
import { checkPairs, type PairedSpaces } from "./pairs.js";
import { addScaled, dot, normalizeRows, rowOf } from "./rows.js";

export interface RefinementOptions {
  /** The translations' share against the word's own vector, which counts 1. Default 1. */
  readonly strength?: number;
  /** Positive. The lower it is, the more the closest translation dominates. Default 0.2. */
  readonly temperature?: number;
}

/**
 * Moves each paired source vector toward the mean of its translations, which corrects what one
 * linear map cannot. A translation counts by its pair's weight times exp(cosine / temperature),
 * so rare senses and wrong entries pull little. Both sides are unit vectors in one space.
 */
export function pullTowardTranslations(
  spaces: PairedSpaces,
  { strength = 1, temperature = 0.2 }: RefinementOptions = {},
): Matrix {
  checkPairs(spaces);
  const { source, target, pairs } = spaces;
  if (source.columns !== target.columns) {
    throw inputError(
      "CLSTS_DIMENSION_MISMATCH",
      `The source has ${source.columns} dimensions and the target ${target.columns}. Project both into one space first.`,
    );
  }
  const cosines = pairs.map((pair) => dot(rowOf(source, pair.source), rowOf(target, pair.target)));
  // Measured from each word's best cosine, the exponentials neither overflow nor all vanish.
  const best = new Float64Array(source.rows).fill(-Infinity);
  for (const [index, { source: row }] of pairs.entries()) {
    best[row] = Math.max(best[row], cosines[index]);
  }
  const pulls = pairs.map(
    ({ source: row, weight = 1 }, index) =>
      weight * Math.exp((cosines[index] - best[row]) / temperature),
  );
  const totals = new Float64Array(source.rows);
  for (const [index, pair] of pairs.entries()) totals[pair.source] += pulls[index];

  const refined = createMatrix(source.rows, source.columns);
  refined.data.set(source.data);
  for (const [index, pair] of pairs.entries()) {
    const share = (strength * pulls[index]) / totals[pair.source];
    addScaled(rowOf(refined, pair.source), rowOf(target, pair.target), share);
  }
  return normalizeRows(refined);
}
