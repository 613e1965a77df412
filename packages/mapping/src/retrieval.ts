import { type Control, type Matrix, multiplyTransposed, topK } from "@clsts/kernels";
import { rowOf, rowRange, selectRows } from "./rows.js";
import { normalizeRows } from "./unit-vectors.js";

/** A row of the candidates, and how close it is to a query. */
interface Neighbor {
  readonly row: number;
  readonly score: number;
}

/** Query rows whose cosines are in memory at a time. */
const TILE = 256;
/** How many nearest neighbours measure how crowded a word's surroundings are. */
export const NEIGHBORS = 10;
/** CSLS re-ranks this many nearest candidates, or twice the number asked for if that is more. */
const SHORTLIST = 20;
/** A candidate's neighbours are sought among this many of the most frequent source words. */
const CROWD = 10_000;

/** Each unit query's `top` unit candidates by cosine, best first. */
export function nearestNeighbors(
  queries: Matrix,
  candidates: Matrix,
  { top, signal, onProgress }: Control & { top: number },
): Neighbor[][] {
  const found: Neighbor[][] = [];
  while (found.length < queries.rows) {
    signal?.throwIfAborted();
    const table = multiplyTransposed(rowRange(queries, found.length, TILE), candidates);
    for (let query = 0; query < table.rows; query++) {
      const cosines = rowOf(table, query);
      found.push(Array.from(topK(cosines, top), (row) => ({ row, score: cosines[row] })));
    }
    onProgress?.(found.length, queries.rows);
  }
  return found;
}

/**
 * The same by cross-domain similarity local scaling (Conneau et al. 2018): 2·cos(x, y) − r(x) − r(y).
 * Only a shortlist gets its r(y), so one query costs milliseconds and not all candidates × `source`.
 */
export function cslsNeighbors(
  queries: Matrix,
  candidates: Matrix,
  { top, source, signal, onProgress }: Control & { top: number; source: Matrix },
): Neighbor[][] {
  const phase = (done: number) => ({
    signal,
    onProgress: (part: number, total: number) =>
      onProgress?.(Math.floor((done + part / total) * queries.rows), 2 * queries.rows),
  });
  const shortlists = nearestNeighbors(queries, candidates, {
    top: Math.max(SHORTLIST, 2 * top),
    ...phase(0),
  });
  const rows = [...new Set(shortlists.flat().map(({ row }) => row))];
  const crowd = normalizeRows(rowRange(source, 0, CROWD));
  const surroundings = nearestNeighbors(selectRows(candidates, rows), crowd, {
    top: NEIGHBORS,
    ...phase(1),
  });
  const crowding = new Float64Array(candidates.rows);
  for (const [index, row] of rows.entries()) crowding[row] = meanScore(surroundings[index]);

  return shortlists.map((shortlist) => {
    const own = meanScore(shortlist.slice(0, NEIGHBORS));
    return shortlist
      .map(({ row, score }) => ({ row, score: 2 * score - own - crowding[row] }))
      .sort((a, b) => b.score - a.score || a.row - b.row)
      .slice(0, top);
  });
}

function meanScore(neighbors: readonly Neighbor[]): number {
  return neighbors.reduce((sum, { score }) => sum + score / neighbors.length, 0);
}
