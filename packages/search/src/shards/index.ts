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
} from "./plan.js";
export {
  gatherMining,
  gatherSearch,
  type ReadResult,
  type Results,
  type ShardedMining,
  type ShardedSearch,
} from "./results.js";
export type { ShardEngine, Site } from "./site.js";
export { createStepRunner, type StepRunner } from "./step-runner.js";
