import { type Basis, NONE } from "./basis.js";
import { pivot } from "./simplex.js";

/** Candidates priced for one pivot. */
const BLOCK = 200;
/** Below this many cells, pricing whole rows is as fast. */
const MINIMUM_CELLS = 10_000;
const MAXIMUM_ROUNDS = 32;
/** A round takes a cell from each of this many parts of every row and column. */
const STRIPES = 4;
/** The pool's room for each row and column. When it is full, the oldest cells give way. */
const POOL_FACTOR = 16;

/** Cells, as the nodes of their row and column, and their costs. */
interface Pool {
  added: number;
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  readonly costs: Float64Array;
}

/**
 * Brings a large problem near its optimum by column generation: each round adds every row's and
 * every column's most attractive cells to a pool, and pivots on the pool alone. It proves nothing.
 */
export function improveOnCandidates(
  basis: Basis,
  costs: Float64Array,
  maximumPivots: number,
): void {
  if (basis.rows * basis.columns < MINIMUM_CELLS) return;
  const nodes = basis.rows + basis.columns;
  const size = POOL_FACTOR * nodes;
  const pool = {
    added: 0,
    rows: new Int32Array(size),
    columns: new Int32Array(size),
    costs: new Float64Array(size),
  };
  for (let round = 0; round < MAXIMUM_ROUNDS && basis.pivots < maximumPivots; round++) {
    const before = pool.added;
    for (let stripe = 0; stripe < STRIPES; stripe++) enlist(pool, basis, costs, stripe);
    // The optimum of an early pool is not worth reaching.
    exhaust(pool, basis, Math.min(maximumPivots, basis.pivots + nodes));
    if (pool.added - before < nodes / 64) return;
  }
}

/** Prices one stripe of the rows. Stripes interleave, as neighbours are often alike. */
function enlist(pool: Pool, basis: Basis, costs: Float64Array, stripe: number): void {
  const { rows, columns, potential } = basis;
  const threshold = -basis.tolerance();
  const prices = potential.subarray(rows);
  const leastInColumn = new Float64Array(columns).fill(threshold);
  const bestRow = new Int32Array(columns).fill(NONE);
  for (let row = stripe; row < rows; row += STRIPES) {
    const own = potential[row];
    const offset = row * columns;
    for (let first = 0; first < STRIPES; first++) {
      let least = threshold;
      let bestColumn = NONE;
      for (let column = first; column < columns; column = (column + STRIPES) | 0) {
        const reduced = costs[(offset + column) | 0] - prices[column] - own;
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
  }
  for (const [column, row] of bestRow.entries()) {
    if (row !== NONE) add(pool, row, rows + column, costs[row * columns + column]);
  }
}

function add(pool: Pool, row: number, column: number, cost: number): void {
  const entry = pool.added++ % pool.costs.length;
  pool.rows[entry] = row;
  pool.columns[entry] = column;
  pool.costs[entry] = cost;
}

function exhaust(pool: Pool, basis: Basis, maximumPivots: number): void {
  const count = Math.min(pool.added, pool.costs.length);
  const blocks = Math.ceil(count / BLOCK);
  for (
    let block = 0, idle = 0;
    idle < blocks && basis.pivots < maximumPivots;
    block = (block + 1) % blocks
  ) {
    const best = bestInBlock(pool, basis, block, blocks, count);
    idle = best === NONE ? idle + 1 : 0;
    if (best === NONE) continue;
    basis.pivots++;
    pivot(basis, pool.rows[best], pool.columns[best], pool.costs[best]);
  }
}

/** A block is spread over the whole pool, which takes fewer pivots than a run of it does. */
function bestInBlock(pool: Pool, basis: Basis, first: number, step: number, end: number): number {
  const { rows, columns, costs } = pool;
  const { potential } = basis;
  let least = -basis.tolerance();
  let best = NONE;
  for (let entry = first; entry < end; entry += step) {
    const reduced = costs[entry] - potential[columns[entry]] - potential[rows[entry]];
    if (reduced < least) {
      least = reduced;
      best = entry;
    }
  }
  return best;
}
