import type { Problem } from "../problem.js";
import type { Basis } from "./basis.js";

/** Keeps the largest scaled potential within a double. */
const MAXIMUM_SHIFT = 600;
/** A difference this much smaller than its terms has too few correct digits left. */
const CANCELLATION = 2 ** -20;

/** A power of two that makes every cost a whole number. */
function wholeScale({ rows, columns, costs }: Problem): number {
  let smallest = 1;
  for (let cell = 0; cell < rows * columns; cell++) {
    const size = Math.abs(costs[cell]);
    if (size < smallest && size > 0) smallest = size;
  }
  return 2 ** Math.min(MAXIMUM_SHIFT, 54 - Math.floor(Math.log2(smallest)));
}

/** Puts the problem's own costs on the tree's arcs. */
export function restoreCosts(basis: Basis, { costs }: Problem): void {
  for (let place = 1; place < basis.listed; place++) {
    const node = basis.order[place];
    const cost = costs[basis.cellOf(node)];
    basis.arcCost[node] = cost === Infinity ? basis.penalty : cost;
  }
  basis.relabel();
}

/**
 * One step of iterative refinement. A potential of 1e32 hides a cost of 1e-9, so this finds the
 * potentials in whole-number arithmetic and writes the reduced costs to `out`. They have the same
 * optimal plans as the costs and are zero on the tree, so pivoting resumes with all its digits.
 */
export function refine(out: Float64Array, basis: Basis, problem: Problem): void {
  const { rows, columns, costs } = problem;
  const { order, parent, arcCost, potential } = basis;
  const scale = wholeScale(problem);
  const whole = (cost: number) => BigInt(Math.round(cost * scale));
  const exact = new Array<bigint>(rows + columns).fill(0n);
  for (let place = 1; place < basis.listed; place++) {
    const node = order[place];
    exact[node] = whole(arcCost[node]) - exact[parent[node]];
    potential[node] = Number(exact[node]) / scale;
    arcCost[node] = 0;
  }
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let node = rows; node < rows + columns; node++, cell++) {
      const reduced = costs[cell] - potential[row] - potential[node];
      const terms = Math.abs(potential[row]) + Math.abs(potential[node]);
      out[cell] =
        Math.abs(reduced) >= CANCELLATION * terms
          ? reduced
          : Number(whole(costs[cell]) - exact[row] - exact[node]) / scale;
    }
  }
  basis.relabel();
}
