// For the other clsts packages of the same version. Any release may change it.
export {
  type BothSides,
  type Plan,
  partsOf,
  planMining,
  planSearch,
  rangeOf,
  type ShardOptions,
  type Stage,
  type Step,
  stagesOf,
} from "./shards/plan.js";
export {
  gatherMining,
  gatherSearch,
  type ReadResult,
  type Results,
  type ShardedMining,
  type ShardedSearch,
} from "./shards/results.js";
export type { ShardEngine, Site } from "./shards/site.js";
export { createStepRunner, type StepRunner } from "./shards/step-runner.js";
