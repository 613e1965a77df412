import { type IterativeResult, infeasible, resultOf } from "../iterative-result.js";
import type { Costs } from "../matrix.js";
import { positive, readStopping } from "../options.js";
import { sinkhorn } from "../sinkhorn/balanced.js";
import { type GromovOptions, lossOf, marginalErrorOf, readGromovProblem } from "./problem.js";
import { updateGradient } from "./products.js";

export interface EntropicGromovOptions extends GromovOptions {
  /** ε, POT's `epsilon`, in the units of the squared distances. */
  readonly regularization: number;
  /** Stop once an iteration moves less than this share of the mass. Default 1e-7. */
  readonly tolerance?: number;
}

/**
 * Gromov-Wasserstein with the entropy term of {@link sinkhorn}: each iteration replaces the plan by
 * the entropic transport plan for the loss's gradient, as POT's `entropic_gromov_wasserstein` does.
 * The shapes are those of {@link gromovWasserstein}, and `cost` is the same square loss, without
 * the entropy.
 *
 * Choose it for a soft matching, or as a `start` for the exact solver, since smoothing removes some
 * poor local minima. An iteration takes O(n²m + nm²).
 *
 * @example
 * entropicGromovWasserstein([[0, 1], [1, 0]], [[0, 2], [2, 0]], { regularization: 0.1 });
 *
 * @throws `CLSTS_INVALID_COSTS`, `CLSTS_INVALID_WEIGHTS`, `CLSTS_INVALID_OPTION` or `CLSTS_TOO_LARGE`.
 * @see Peyré, Cuturi and Solomon 2016, "Gromov-Wasserstein averaging of kernel and distance matrices".
 */
export function entropicGromovWasserstein(
  sourceDistances: Costs,
  targetDistances: Costs,
  options: EntropicGromovOptions,
): IterativeResult {
  const regularization = positive("regularization", options?.regularization);
  const { tolerance, maximumIterations } = readStopping({
    ...options,
    tolerance: options.tolerance ?? 1e-7,
  });
  const problem = readGromovProblem(sourceDistances, targetDistances, options);
  const { source, target, mass, plan, gradient } = problem;
  // The inner error must be well below the change that it could be mistaken for.
  const inner = { source, target, regularization, tolerance: Math.max(tolerance / 100, 1e-13) };
  let iterations = 0;
  let converged = false;
  const reportInner = (done: number, total: number) =>
    options.onProgress?.(iterations + done / total, maximumIterations);
  while (!converged && iterations < maximumIterations) {
    options.signal?.throwIfAborted();
    const next = sinkhorn(gradient, { ...inner, signal: options.signal, onProgress: reportInner });
    if (next.status === "infeasible") return infeasible(next.marginalError);
    if (next.status !== "converged") break;
    let moved = 0;
    for (let cell = 0; cell < plan.data.length; cell++)
      moved += Math.abs(next.plan.data[cell] - plan.data[cell]);
    plan.data = next.plan.data;
    updateGradient(problem);
    converged = moved <= tolerance * mass;
    iterations++;
    options.onProgress?.(iterations, maximumIterations);
  }
  return resultOf(converged ? lossOf(problem) : null, plan, marginalErrorOf(problem), iterations);
}
