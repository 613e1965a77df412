import type { Problem } from "../problem.js";
import type { Basis } from "./basis.js";

/**
 * The cells that carry mass, in row-major order: `masses[k]` goes from `rowIndices[k]` to
 * `columnIndices[k]`.
 */
export interface SparsePlan {
  readonly rowIndices: Int32Array;
  readonly columnIndices: Int32Array;
  readonly masses: Float64Array;
}

/** Dual prices: `source[i] + target[j]` is at most the cost of a cell, and equals it in the plan. */
export interface Potentials {
  readonly source: Float64Array;
  readonly target: Float64Array;
}

export function planOf(basis: Basis, { costs, rows, columns }: Problem): SparsePlan {
  let count = 0;
  for (let place = 1; place < basis.listed; place++) {
    const node = basis.order[place];
    const cell = basis.cellOf(node);
    if (basis.masses[node] > 0 && costs[cell] < Infinity) basis.scratch[count++] = cell;
  }
  const cells = basis.scratch.subarray(0, count).sort();
  // Allocating a buffer costs as much as several pivots, so the three arrays share one.
  const buffer = new ArrayBuffer(16 * count);
  const plan = {
    rowIndices: new Int32Array(buffer, 8 * count, count),
    columnIndices: new Int32Array(buffer, 12 * count, count),
    masses: new Float64Array(buffer, 0, count),
  };
  for (let entry = 0; entry < count; entry++) {
    const row = Math.floor(cells[entry] / columns);
    const column = cells[entry] - row * columns;
    plan.rowIndices[entry] = row;
    plan.columnIndices[entry] = column;
    plan.masses[entry] = basis.masses[basis.parent[row] === rows + column ? row : rows + column];
  }
  return plan;
}

export function potentialsOf(basis: Basis, { rows, columns, costs }: Problem): Potentials {
  const both = basis.potential.slice(0, rows + columns);
  const source = both.subarray(0, rows);
  const target = both.subarray(rows);
  if (basis.listed === 0) target.fill(0);
  // A row without weight is outside the tree, and takes the highest price that is feasible.
  for (let row = 0; row < rows; row++) {
    if (source[row] > -Infinity) continue;
    let price = Infinity;
    for (let column = 0; column < columns; column++) {
      price = Math.min(price, costs[row * columns + column] - target[column]);
    }
    source[row] = price < Infinity ? price : 0;
  }
  return { source, target };
}

/** The absolute differences between the plan's row and column sums and the weights, added up. */
export function marginalErrorOf(plan: SparsePlan, problem: Problem, sums: Float64Array): number {
  const { rows, columns, source, target } = problem;
  sums.fill(0, 0, rows + columns);
  for (let entry = 0; entry < plan.masses.length; entry++) {
    sums[plan.rowIndices[entry]] += plan.masses[entry];
    sums[rows + plan.columnIndices[entry]] += plan.masses[entry];
  }
  let error = 0;
  for (let node = 0; node < rows + columns; node++) {
    error += Math.abs(sums[node] - (node < rows ? source[node] : target[node - rows]));
  }
  return error;
}
