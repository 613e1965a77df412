export { centroidBound } from "./centroid.js";
export { type ExactOptions, type ExactResult, exactCost, exactTransport } from "./exact.js";
export type { Marginals } from "./marginals.js";
export type { Costs, Points } from "./matrix.js";
export type { Potentials, SparsePlan } from "./plan.js";
export { capacityBound, relaxedBound } from "./relaxations.js";
