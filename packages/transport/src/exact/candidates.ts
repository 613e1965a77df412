import { type Basis, NONE } from "./basis.js";
import { pivot } from "./simplex.js";

/** Candidates priced for one pivot. */
const BLOCK = 400;
/** Below this many cells, pricing whole rows is as fast. */
const MINIMUM_CELLS = 10_000;
const MAXIMUM_ROUNDS = 32;

/** Cells, as the nodes of their row and column, and their costs. */
interface Pool {
  count: number;
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  readonly costs: Float64Array;
}

/**
 * Brings a large problem near its optimum by column generation: each round adds every row's and
 * every column's most attractive cell to a pool, and pivots on the pool alone. It proves nothing.
 */
export function improveOnCandidates(
  basis: Basis,
  costs: Float64Array,
  maximumPivots: number,
): void {
  if (basis.rows * basis.columns < MINIMUM_CELLS) return;
  const nodes = basis.rows + basis.columns;
  const size = MAXIMUM_ROUNDS * nodes;
  const pool = {
    count: 0,
    rows: new Int32Array(size),
    columns: new Int32Array(size),
    costs: new Float64Array(size),
  };
  for (let round = 0; round < MAXIMUM_ROUNDS && basis.pivots < maximumPivots; round++) {
    const before = pool.count;
    enlist(pool, basis, costs);
    // The optimum of an early pool is not worth reaching.
    exhaust(pool, basis, Math.min(maximumPivots, basis.pivots + (nodes >> 1)));
    if (pool.count - before < nodes / 64) return;
  }
}

function enlist(pool: Pool, basis: Basis, costs: Float64Array): void {
  const { rows, columns, potential } = basis;
  const threshold = -basis.tolerance();
  const prices = potential.subarray(rows);
  const leastInColumn = new Float64Array(columns).fill(threshold);
  const bestRow = new Int32Array(columns).fill(NONE);
  for (let row = 0; row < rows; row++) {
    const own = potential[row];
    const offset = row * columns;
    let least = threshold;
    let bestColumn = NONE;
    for (let column = 0; column < columns; column = (column + 1) | 0) {
      const reduced = costs[(offset + column) | 0] - prices[column] - own;
      if (reduced >= threshold) continue;
      if (reduced < least) {
        least = reduced;
        bestColumn = column;
      }
      if (reduced < leastInColumn[column]) {
        leastInColumn[column] = reduced;
        bestRow[column] = row;
      }
    }
    if (bestColumn !== NONE) add(pool, row, rows + bestColumn, costs[offset + bestColumn]);
  }
  for (const [column, row] of bestRow.entries()) {
    if (row !== NONE) add(pool, row, rows + column, costs[row * columns + column]);
  }
}

function add(pool: Pool, row: number, column: number, cost: number): void {
  pool.rows[pool.count] = row;
  pool.columns[pool.count] = column;
  pool.costs[pool.count++] = cost;
}

function exhaust(pool: Pool, basis: Basis, maximumPivots: number): void {
  const blocks = Math.ceil(pool.count / BLOCK);
  for (
    let block = 0, idle = 0;
    idle < blocks && basis.pivots < maximumPivots;
    block = (block + 1) % blocks
  ) {
    const best = bestInBlock(pool, basis, block * BLOCK);
    idle = best === NONE ? idle + 1 : 0;
    if (best === NONE) continue;
    basis.pivots++;
    pivot(basis, pool.rows[best], pool.columns[best], pool.costs[best]);
  }
}

function bestInBlock({ count, rows, columns, costs }: Pool, basis: Basis, start: number): number {
  const { potential } = basis;
  let least = -basis.tolerance();
  let best = NONE;
  for (let entry = start, end = Math.min(start + BLOCK, count); entry < end; entry++) {
    const reduced = costs[entry] - potential[columns[entry]] - potential[rows[entry]];
    if (reduced < least) {
      least = reduced;
      best = entry;
    }
  }
  return best;
}
