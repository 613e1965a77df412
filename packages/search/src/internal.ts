// For the other clsts packages of the same version. Any release may change it.

export { gatherMining, gatherSearch } from "./shards/gather.js";
export {
  type BothSides,
  type Plan,
  partsOf,
  planMining,
  planSearch,
  rangeOf,
  type Step,
  stagesOf,
} from "./shards/plan.js";
export type { ReadResult, Results } from "./shards/results.js";
export { createStepRunner } from "./shards/step-runner.js";
