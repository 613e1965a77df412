/** Row-major: `data[row * columns + column]` is the mass that goes from that row to that column. */
export interface DensePlan {
  rows: number;
  columns: number;
  data: Float64Array;
}

interface Progress {
  /** The summed absolute gaps between the plan's marginals and what they should be. */
  marginalError: number;
  iterations: number;
}

export interface Converged extends Progress {
  status: "converged";
  cost: number;
  plan: DensePlan;
}

export interface Unfinished extends Progress {
  status: "iteration-limit";
  cost: null;
  /** Where the solver stopped. */
  plan: DensePlan;
}

interface Infeasible extends Progress {
  status: "infeasible";
  cost: null;
  plan: null;
}

/** What an iterative solver returns. Only a converged result has a cost. */
export type IterativeResult = Converged | Unfinished | Infeasible;

/** A `cost` of null means that the solver stopped early. */
export function resultOf(
  cost: number | null,
  plan: DensePlan,
  marginalError: number,
  iterations: number,
): Converged | Unfinished {
  return cost === null
    ? { status: "iteration-limit", cost, plan, marginalError, iterations }
    : { status: "converged", cost, plan, marginalError, iterations };
}

export function infeasible(marginalError: number): Infeasible {
  return { status: "infeasible", cost: null, plan: null, marginalError, iterations: 0 };
}

/** ⟨plan, costs⟩, where an empty forbidden cell costs nothing. */
export function costOf({ data }: DensePlan, costs: Float64Array): number {
  let cost = 0;
  for (let cell = 0; cell < data.length; cell++)
    if (data[cell] > 0) cost += data[cell] * costs[cell];
  return cost;
}
