// Runs the transport solvers on words, and turns a solver's failure into an error.

import { inputError } from "@clsts/errors";
import type { Matrix } from "@clsts/kernels";
import {
  type DensePlan,
  entropicGromovWasserstein,
  gromovWasserstein,
  sinkhorn,
  unbalancedSinkhorn,
} from "@clsts/transport";
import { wordCosts } from "./costs.js";
import type { Controlled, GromovOptions, SinkhornOptions } from "./options.js";
import type { Problem } from "./problem.js";

const DEFAULT_REGULARIZATION = 0.1;

/** `plan` has the mass that goes from each source word (rows) to each target word. */
interface Solution {
  readonly distance: number;
  readonly plan: DensePlan;
}

export function solveSinkhorn(
  { texts, marginals }: Problem,
  options: Controlled<SinkhornOptions>,
): Solution {
  const { regularization = DEFAULT_REGULARIZATION, marginalPenalty, signal, onProgress } = options;
  const settings = { ...marginals, regularization, signal, onProgress };
  const costs = wordCosts(...texts, options);
  if (marginalPenalty === undefined) {
    const result = sinkhorn(costs, settings);
    if (result.cost === null) throw notConverged(result);
    return { distance: result.cost, plan: result.plan };
  }
  const result = unbalancedSinkhorn(costs, { ...settings, marginalPenalty });
  if (result.cost === null) throw notConverged(result);
  return { distance: result.objective, plan: result.plan };
}

/** The costs between each text's own words. */
export function innerCosts({ texts }: Problem, options: GromovOptions): [Matrix, Matrix] {
  const [source, target] = texts;
  return [wordCosts(source, source, options), wordCosts(target, target, options)];
}

export function solveGromov(problem: Problem, options: Controlled<GromovOptions>): Solution {
  const { regularization, signal, onProgress } = options;
  const settings = { ...problem.marginals, signal, onProgress };
  const costs = innerCosts(problem, options);
  const result =
    regularization === undefined
      ? gromovWasserstein(...costs, settings)
      : entropicGromovWasserstein(...costs, { ...settings, regularization });
  if (result.cost === null) throw notConverged(result);
  return { distance: result.cost, plan: result.plan };
}

function notConverged({ marginalError }: { marginalError: number }): Error {
  return inputError(
    "CLSTS_ITERATION_LIMIT",
    `The solver reached its iteration limit, with a marginal error of ${marginalError.toPrecision(2)}. ` +
      "Try a larger regularization.",
  );
}
