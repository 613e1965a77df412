import { type ExactResult, exactTransport } from "../exact/exact.js";
import type { Problem } from "../problem.js";
import type { Scaling } from "./scaling.js";

/** Costs that span more regularisations than this are solved sooner from the exact optimum. */
const COLD_SPAN = 60;
/** A cell whose reduced cost is this many regularisations carries no mass at all. */
const EMPTY_SPAN = 1000;

/** Loads the problem with its least cost taken off, and says whether that is start enough. */
export function startCold(
  scaling: Scaling,
  { rows, columns, costs, source, target }: Problem,
): boolean {
  const cells = rows * columns;
  let least = Infinity;
  let most = -Infinity;
  for (let cell = 0; cell < cells; cell++) {
    if (costs[cell] < least) least = costs[cell];
    if (costs[cell] > most) most = costs[cell];
  }
  for (let cell = 0; cell < cells; cell++) scaling.costs[cell] = costs[cell] - least;
  for (let row = 0; row < rows; row++) scaling.source.weights[row] = source[row];
  for (let column = 0; column < columns; column++) scaling.target.weights[column] = target[column];
  return cells > 0 && most - least <= COLD_SPAN * scaling.regularization;
}

/**
 * Loads the costs less the exact problem's potentials, which leaves the entropic plan unchanged.
 * Those potentials are where epsilon scaling would lead, and they also settle feasibility.
 */
export function startExact(scaling: Scaling, problem: Problem): ExactResult {
  const { rows, columns, costs } = problem;
  let exact = exactTransport({ rows, columns, data: costs }, problem);
  if (exact.status !== "optimal") return exact;

  // A huge cost that the plan avoids can still enter the potentials, and round the others away.
  let largest = EMPTY_SPAN * scaling.regularization;
  for (let flow = 0; flow < exact.plan.masses.length; flow++) {
    largest = Math.max(
      largest,
      Math.abs(costs[exact.plan.rowIndices[flow] * columns + exact.plan.columnIndices[flow]]),
    );
  }
  const ceiling = 4 * (rows + columns) * largest;
  if (costs.some((cost) => cost > ceiling && cost < Infinity)) {
    const data = costs.map((cost) => (cost < Infinity ? Math.min(cost, ceiling) : cost));
    exact = exactTransport({ rows, columns, data }, problem);
    if (exact.status !== "optimal") return exact;
  }

  const { source, target } = exact.potentials;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      scaling.costs[cell] = Math.max(costs[cell] - source[row] - target[column], 0);
    }
  }
  // The plan's cells are zero but for rounding, which may be far larger than the regularisation.
  for (let flow = 0; flow < exact.plan.masses.length; flow++) {
    scaling.costs[exact.plan.rowIndices[flow] * columns + exact.plan.columnIndices[flow]] = 0;
  }
  return exact;
}
