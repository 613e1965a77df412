import { type Converged, costOf, resultOf, type Unfinished } from "../iterative-result.js";
import { copyWeights } from "../marginals.js";
import { type Costs, copyCosts, shapeOf } from "../matrix.js";
import { positive, readStopping } from "../options.js";
import type { SinkhornOptions } from "./balanced.js";
import { converge } from "./converge.js";
import { borrowScaling, type Scaling, type Side } from "./scaling.js";

export interface UnbalancedSinkhornOptions extends SinkhornOptions {
  /** What each row would like to send. By default equal shares of 1. */
  readonly source?: ArrayLike<number>;
  /** What each column would like to receive, with any sum. By default equal shares of 1. */
  readonly target?: ArrayLike<number>;
  /** ρ, POT's `reg_m`, in the units of the costs. Cells that cost many times this stay empty. */
  readonly marginalPenalty: number;
}

/** Only a converged result has a cost and an `objective`. */
export type UnbalancedResult =
  (Converged & { objective: number }) | (Unfinished & { objective: null });

/** Each stage of epsilon scaling divides the regularisation by this, and is solved only roughly. */
const STAGE_RATIO = 4;
const STAGE_TOLERANCE = 1e-3;

function load(
  side: Side,
  weights: ArrayLike<number> | undefined,
  name: "source" | "target",
): number {
  if (weights !== undefined) return copyWeights(side.weights, weights, side.count, name);
  side.weights.fill(1 / side.count, 0, side.count);
  return Math.min(side.count, 1);
}

/** Σ x log(x / y) − x + y has this term for each x and y, besides y. */
function divergenceTerm(x: number, logY: number): number {
  return x > 0 ? x * (Math.log(x) - logY - 1) : 0;
}

/** KL(marginal ‖ weights), less the weights' sum. */
function marginalDivergence({ count, weights }: Side, marginal: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < count; index++) {
    sum += divergenceTerm(marginal[index], Math.log(weights[index]));
  }
  return sum;
}

/** KL(plan ‖ source ⊗ target), less the sum of the latter. */
function planDivergence({ source, target, plan }: Scaling): number {
  let sum = 0;
  for (let row = 0, cell = 0; row < source.count; row++) {
    for (let column = 0; column < target.count; column++) {
      sum += divergenceTerm(plan[cell++], Math.log(source.weights[row] * target.weights[column]));
    }
  }
  return sum;
}

/**
 * Entropic transport in which mass may stay unmatched, at a price. Finds the plan P ≥ 0 that minimises
 *
 *     ⟨P, costs⟩ + ε KL(P ‖ source ⊗ target) + ρ KL(P 1 ‖ source) + ρ KL(Pᵀ 1 ‖ target)
 *
 * where KL(x ‖ y) = Σ x log(x / y) − x + y. `costs` is n × m, `source` has n weights and `target` m.
 * The plan is that of POT's `sinkhorn_unbalanced` with `reg_type="kl"`.
 *
 * Choose it when some points have no counterpart, or the sums differ. Compare problems by
 * `objective`, the whole expression: `cost` is its first term, which falls to zero as mass is left
 * unmatched. `marginalError` is the distance from the marginals that optimality calls for, not from
 * the weights. No problem is infeasible.
 *
 * @example
 * unbalancedSinkhorn([[0, 9], [9, 9]], { regularization: 0.01, marginalPenalty: 1 }).plan;
 * // about 0.5 in the first cell, and little elsewhere
 *
 * @throws `CLSTS_INVALID_COSTS`, `CLSTS_INVALID_WEIGHTS`, `CLSTS_INVALID_OPTION` or `CLSTS_TOO_LARGE`.
 * @see Chizat, Peyré, Schmitzer and Vialard 2018, "Scaling algorithms for unbalanced optimal
 * transport problems".
 */
export function unbalancedSinkhorn(
  costs: Costs,
  options: UnbalancedSinkhornOptions,
): UnbalancedResult {
  const regularization = positive("regularization", options?.regularization);
  const penalty = positive("marginalPenalty", options.marginalPenalty);
  const { tolerance, maximumIterations } = readStopping(options);
  options.signal?.throwIfAborted();
  const { rows, columns } = shapeOf(costs);
  const scaling = borrowScaling(rows, columns);
  const { source, target } = scaling;
  copyCosts(scaling.costs, costs, rows, columns);
  const sent = load(source, options.source, "source");
  const received = load(target, options.target, "target");

  // Potentials are of the order of the penalty, so short steps reach them only from that scale.
  let converged = false;
  const stages = Math.floor(Math.log(penalty / regularization) / Math.log(STAGE_RATIO));
  for (let stage = Math.max(stages - 1, 0); stage >= 0; stage--) {
    scaling.regularization = regularization * STAGE_RATIO ** stage;
    scaling.slack = scaling.regularization / penalty;
    for (let column = 0; column < columns; column++) target.potentials[column] *= STAGE_RATIO;
    // A marginal error of e can hide potentials that are e / slack away, and later stages inherit them.
    const rough = Math.max(tolerance, Math.min(STAGE_TOLERANCE, scaling.slack));
    converged = converge(scaling, stage > 0 ? rough : tolerance, maximumIterations, options);
  }

  const plan = scaling.copyPlan();
  const cost = converged ? costOf(plan, scaling.costs) : null;
  const result = resultOf(cost, plan, scaling.marginalError, scaling.iterations);
  if (result.cost === null) return Object.assign(result, { objective: null });
  const entropy = planDivergence(scaling) + sent * received;
  const unmatched =
    marginalDivergence(source, source.sums) +
    marginalDivergence(target, target.wanted) +
    sent +
    received;
  return Object.assign(result, {
    objective: result.cost + regularization * entropy + penalty * unmatched,
  });
}
