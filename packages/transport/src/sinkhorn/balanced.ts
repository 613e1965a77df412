import { costOf, type IterativeResult, infeasible, resultOf } from "../iterative-result.js";
import type { Marginals } from "../marginals.js";
import type { Costs } from "../matrix.js";
import { positive, readStopping, type SolverControl } from "../options.js";
import { borrowProblem, readProblem } from "../problem.js";
import { converge } from "./converge.js";
import { borrowScaling } from "./scaling.js";
import { startCold, startExact } from "./start.js";

export interface SinkhornOptions extends Marginals, SolverControl {
  /** ε, POT's `reg`, in the units of the costs. Less gives a sparser plan. */
  readonly regularization: number;
  /** The `marginalError` to reach, as a share of the mass. Default 1e-9. */
  readonly tolerance?: number;
  /** Default 1,000. An iteration includes a Newton step, so tens are usually enough. */
  readonly maximumIterations?: number;
}

/**
 * Entropic optimal transport. Finds the plan P ≥ 0 that minimises
 *
 *     ⟨P, costs⟩ + ε Σ P log P    subject to    P 1 = source,  Pᵀ 1 = target
 *
 * where `costs` is n × m, `source` has n weights and `target` m. `cost` is ⟨P, costs⟩ alone, as in
 * POT's `sinkhorn2`: it is never below the exact cost, and tends to it as ε shrinks.
 *
 * Choose it for a soft plan that varies smoothly with the costs. For the least cost itself,
 * `exactTransport` is usually faster. With no mass to move, the cost is 0.
 *
 * @example
 * const result = sinkhorn([[0, 1], [1, 0]], { regularization: 0.5 });
 * if (result.status === "converged") result.cost; // 0.119
 *
 * @throws `CLSTS_INVALID_COSTS`, `CLSTS_INVALID_WEIGHTS`, `CLSTS_INVALID_OPTION` or `CLSTS_TOO_LARGE`.
 * @see Cuturi 2013, "Sinkhorn distances: lightspeed computation of optimal transport".
 */
export function sinkhorn(costs: Costs, options: SinkhornOptions): IterativeResult {
  const regularization = positive("regularization", options?.regularization);
  const { tolerance, maximumIterations } = readStopping(options);
  options.signal?.throwIfAborted();
  let problem = borrowProblem(costs, options);
  const scaling = borrowScaling(problem.rows, problem.columns);
  scaling.regularization = regularization;
  if (!startCold(scaling, problem)) {
    // The exact solver borrows the same arrays.
    problem = readProblem(costs, options);
    const exact = startExact(scaling, problem);
    if (exact.status === "infeasible") return infeasible(exact.marginalError);
  }
  const converged = converge(scaling, tolerance, maximumIterations, options);
  const plan = scaling.copyPlan();
  return resultOf(
    converged ? costOf(plan, problem.costs) : null,
    plan,
    scaling.marginalError,
    scaling.iterations,
  );
}
