export { centroidBound } from "./bounds/centroid.js";
export { capacityBound, relaxedBound } from "./bounds/relaxations.js";
export { type ExactOptions, type ExactResult, exactCost, exactTransport } from "./exact/exact.js";
export type { Potentials, SparsePlan } from "./exact/plan.js";
export { type EntropicGromovOptions, entropicGromovWasserstein } from "./gromov/entropic.js";
export { gromovWasserstein } from "./gromov/exact.js";
export type { GromovOptions } from "./gromov/problem.js";
export type { DensePlan, IterativeResult } from "./iterative-result.js";
export type { Marginals } from "./marginals.js";
export type { Costs, Points } from "./matrix.js";
export type { SolverControl } from "./options.js";
export { type SinkhornOptions, sinkhorn } from "./sinkhorn/balanced.js";
export {
  type UnbalancedResult,
  type UnbalancedSinkhornOptions,
  unbalancedSinkhorn,
} from "./sinkhorn/unbalanced.js";
