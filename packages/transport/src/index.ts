export { centroidBound } from "./centroid.js";
export { type ExactOptions, type ExactResult, exactCost, exactTransport } from "./exact.js";
export { type EntropicGromovOptions, entropicGromovWasserstein } from "./gromov/entropic.js";
export { gromovWasserstein } from "./gromov/exact.js";
export type { GromovOptions } from "./gromov/problem.js";
export type { Marginals } from "./marginals.js";
export type { Costs, Points } from "./matrix.js";
export type { Potentials, SparsePlan } from "./plan.js";
export { capacityBound, relaxedBound } from "./relaxations.js";
export { type SinkhornOptions, sinkhorn } from "./sinkhorn/balanced.js";
export type { DensePlan, IterativeTransport } from "./sinkhorn/result.js";
export {
  type UnbalancedSinkhornOptions,
  type UnbalancedTransport,
  unbalancedSinkhorn,
} from "./sinkhorn/unbalanced.js";
