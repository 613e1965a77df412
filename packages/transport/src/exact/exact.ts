import { inputError } from "@clsts/errors";
import type { Marginals } from "../marginals.js";
import type { Costs } from "../matrix.js";
import { iterationLimit } from "../options.js";
import { borrowProblem, type Problem } from "../problem.js";
import { borrowBasis } from "./basis.js";
import { marginalErrorOf, type Potentials, planOf, potentialsOf, type SparsePlan } from "./plan.js";
import { solve, totalCost } from "./solve.js";

export interface ExactOptions extends Marginals {
  /** The most pivots. By default 100,000, and 1,000 more for each row and column. */
  readonly maximumIterations?: number;
}

interface Attempt {
  /** Fewer than `rows + columns` cells, none forbidden. After a failure, the last plan tried. */
  readonly plan: SparsePlan;
  /** The absolute differences between the plan's row and column sums and the weights, added up. */
  readonly marginalError: number;
  readonly iterations: number;
}

interface Optimum extends Attempt {
  readonly status: "optimal";
  readonly cost: number;
  readonly potentials: Potentials;
}

interface Failure extends Attempt {
  readonly status: "infeasible" | "iteration-limit";
  readonly cost: null;
  readonly potentials: null;
}

/** Only an optimum has a cost and potentials. */
export type ExactResult = Optimum | Failure;

function pivotLimit({ rows, columns }: Problem, { maximumIterations }: ExactOptions): number {
  if (maximumIterations === undefined) return 100_000 + 1000 * (rows + columns);
  return iterationLimit(maximumIterations);
}

/**
 * The earth mover's problem: find the plan P ≥ 0 with row sums `source` and column sums `target`
 * that minimises Σ P[i][j] × costs[i][j]. Costs are n × m, `source` has n weights and `target` m.
 *
 * Choose it for the true optimum and a sparse plan, up to some thousands of points a side. It is
 * the network simplex method (Ahuja, Magnanti and Orlin, Network Flows, 1993, chapter 11).
 * Without points or without mass the cost is 0; mass with no points to go to is infeasible.
 *
 * @example
 * const result = exactTransport([[0, 2], [2, 1]], { source: [0.75, 0.25] });
 * if (result.status === "optimal") result.cost; // 0.75
 *
 * @throws `CLSTS_INVALID_COSTS`, `CLSTS_INVALID_WEIGHTS`, `CLSTS_INVALID_OPTION` or `CLSTS_TOO_LARGE`.
 */
export function exactTransport(costs: Costs, options: ExactOptions = {}): ExactResult {
  const problem = borrowProblem(costs, options);
  const basis = borrowBasis(problem);
  const status = solve(basis, problem, pivotLimit(problem, options), "plan");
  const plan = planOf(basis, problem);
  const marginalError = marginalErrorOf(plan, problem, basis.scratch);
  const iterations = basis.pivots;
  if (status !== "optimal") {
    return { status, cost: null, plan, potentials: null, marginalError, iterations };
  }
  const potentials = potentialsOf(basis, problem);
  return { status, cost: totalCost(basis, problem), plan, potentials, marginalError, iterations };
}

/**
 * The cost that `exactTransport` finds, without building a plan. Choose it in a loop over many
 * small problems. It throws `CLSTS_INFEASIBLE` or `CLSTS_ITERATION_LIMIT` where that has a status.
 *
 * @example
 * exactCost([[0, 2], [2, 1]], { source: [0.75, 0.25] }); // 0.75
 */
export function exactCost(costs: Costs, options: ExactOptions = {}): number {
  const problem = borrowProblem(costs, options);
  const basis = borrowBasis(problem);
  const status = solve(basis, problem, pivotLimit(problem, options), "cost");
  if (status === "optimal") return totalCost(basis, problem);
  if (status === "infeasible") {
    throw inputError(
      "CLSTS_INFEASIBLE",
      "No plan moves all the mass: a side is empty or too many cells are forbidden. Allow more cells.",
    );
  }
  throw inputError(
    "CLSTS_ITERATION_LIMIT",
    `No optimum was reached in ${basis.pivots} iterations. Raise maximumIterations.`,
  );
}
