import { createMatrix, type Matrix, multiplyTransposed, topK } from "@clsts/kernels";
import type { WordPair } from "./pairs.js";
import { rowOf } from "./rows.js";

export interface CslsOptions {
  /** How many nearest neighbours measure how crowded a word's surroundings are. Default 10. */
  readonly neighbors?: number;
}

/** Query rows whose cosines are in memory at a time. */
const TILE = 256;

/**
 * The pairs of unit vectors that are each other's best match by cross-domain similarity local
 * scaling (Conneau et al. 2018): 2·cos(x, y) − r(x) − r(y), where r is a word's mean cosine with
 * its nearest neighbours on the other side. The discount keeps hubs from matching everything.
 */
export function mutualNeighbors(
  source: Matrix,
  target: Matrix,
  { neighbors = 10 }: CslsOptions = {},
): WordPair[] {
  if (source.rows === 0 || target.rows === 0) return [];
  const forward = bestMatches(source, target, neighbors);
  const backward = bestMatches(target, source, neighbors);
  return forward.flatMap((match, row) =>
    backward[match] === row ? [{ source: row, target: match }] : [],
  );
}

/** The query's own r is the same for all its candidates, so it cannot change which one wins. */
function bestMatches(queries: Matrix, candidates: Matrix, neighbors: number): number[] {
  const crowding = mapCosines(candidates, queries, (cosines) => {
    const nearest = topK(cosines, Math.min(neighbors, cosines.length));
    return nearest.reduce((sum, index) => sum + cosines[index], 0) / nearest.length;
  });
  return mapCosines(queries, candidates, (cosines) => {
    let best = 0;
    for (let index = 1; index < cosines.length; index++) {
      if (2 * cosines[index] - crowding[index] > 2 * cosines[best] - crowding[best]) best = index;
    }
    return best;
  });
}

/** Reduces each query's cosines with all candidates to one number. */
function mapCosines(
  queries: Matrix,
  candidates: Matrix,
  reduce: (cosines: Matrix["data"]) => number,
): number[] {
  const results: number[] = [];
  for (let start = 0; start < queries.rows; start += TILE) {
    const tile = createMatrix(Math.min(TILE, queries.rows - start), queries.columns);
    tile.data.set(queries.data.subarray(start * tile.columns, (start + tile.rows) * tile.columns));
    const cosines = multiplyTransposed(tile, candidates);
    for (let row = 0; row < tile.rows; row++) results.push(reduce(rowOf(cosines, row)));
  }
  return results;
}
