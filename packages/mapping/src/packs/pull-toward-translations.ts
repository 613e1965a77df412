import { createMatrix, type Matrix } from "@clsts/kernels";
import { dot } from "@clsts/kernels/internal";
import type { PairedSpaces } from "../pairs.js";
import { addScaled, rowOf } from "../rows.js";
import { normalizeRows } from "../unit-vectors.js";

/** The lower it is, the more the closest translation dominates. */
const TEMPERATURE = 0.2;

/**
 * Moves each paired source vector halfway to the mean of its translations, which corrects what one
 * linear map cannot. A translation counts by its pair's weight times exp(cosine / TEMPERATURE),
 * so rare senses and wrong entries pull little. Both sides are unit vectors in one space.
 */
export function pullTowardTranslations({ source, target, pairs }: PairedSpaces): Matrix {
  const cosines = pairs.map((pair) => dot(rowOf(source, pair.source), rowOf(target, pair.target)));
  // Measured from each word's best cosine, the exponentials neither overflow nor all vanish.
  const best = new Float64Array(source.rows).fill(-Infinity);
  for (const [index, { source: row }] of pairs.entries()) {
    best[row] = Math.max(best[row], cosines[index]);
  }
  const pulls = pairs.map(
    ({ source: row, weight = 1 }, index) =>
      weight * Math.exp((cosines[index] - best[row]) / TEMPERATURE),
  );
  const totals = new Float64Array(source.rows);
  for (const [index, pair] of pairs.entries()) totals[pair.source] += pulls[index];

  const refined = createMatrix(source.rows, source.columns);
  refined.data.set(source.data);
  for (const [index, pair] of pairs.entries()) {
    const share = pulls[index] / totals[pair.source];
    addScaled(rowOf(refined, pair.source), rowOf(target, pair.target), share);
  }
  return normalizeRows(refined);
}
