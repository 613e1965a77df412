import { type Basis, NONE } from "./basis.js";
import { pivot } from "./simplex.js";

/** Candidates priced for one pivot. */
const BLOCK = 800;
/** Below this many cells, pricing whole rows is as fast. */
const FEWEST_CELLS = 10_000;
const MOST_ROUNDS = 64;

/** Cells, as the nodes of their row and column, and their costs. */
interface Candidates {
  readonly rows: number[];
  readonly columns: number[];
  readonly costs: number[];
}

/**
 * Brings a large problem near its optimum by column generation: each round adds every row's and
 * every column's most attractive cell to a pool, and pivots on the pool alone. It proves nothing.
 */
export function improveOnCandidates(basis: Basis, costs: Float64Array, maxPivots: number): void {
  if (basis.rows * basis.columns < FEWEST_CELLS) return;
  const pool: Candidates = { rows: [], columns: [], costs: [] };
  for (let round = 0; round < MOST_ROUNDS && basis.pivots < maxPivots; round++) {
    const before = pool.costs.length;
    enlist(pool, basis, costs);
    exhaust(pool, basis, maxPivots);
    if (pool.costs.length - before < (basis.rows + basis.columns) / 64) return;
  }
}

function enlist(pool: Candidates, basis: Basis, costs: Float64Array): void {
  const { rows, columns, potential } = basis;
  const threshold = -basis.tolerance();
  const leastInColumn = new Float64Array(columns).fill(threshold);
  const bestRow = new Int32Array(columns).fill(NONE);
  const add = (row: number, column: number): void => {
    if (row === NONE || column === NONE) return;
    pool.rows.push(row);
    pool.columns.push(rows + column);
    pool.costs.push(costs[row * columns + column]);
  };
  for (let row = 0; row < rows; row++) {
    const own = potential[row];
    const offset = row * columns;
    let least = threshold;
    let bestColumn = NONE;
    for (let column = 0; column < columns; column = (column + 1) | 0) {
      const reduced = costs[(offset + column) | 0] - potential[(rows + column) | 0] - own;
      if (reduced < least) {
        least = reduced;
        bestColumn = column;
      }
      if (reduced < leastInColumn[column]) {
        leastInColumn[column] = reduced;
        bestRow[column] = row;
      }
    }
    add(row, bestColumn);
  }
  for (let column = 0; column < columns; column++) add(bestRow[column], column);
}

function exhaust({ rows, columns, costs }: Candidates, basis: Basis, maxPivots: number): void {
  const { potential } = basis;
  const count = costs.length;
  for (let entry = 0; basis.pivots < maxPivots; basis.pivots++) {
    let least = -basis.tolerance();
    let best = NONE;
    for (let seen = 0; seen < count && (seen < BLOCK || best === NONE); seen++) {
      const reduced = costs[entry] - potential[columns[entry]] - potential[rows[entry]];
      if (reduced < least) {
        least = reduced;
        best = entry;
      }
      if (++entry === count) entry = 0;
    }
    if (best === NONE) return;
    pivot(basis, rows[best], columns[best], costs[best]);
  }
}
