export type { ClusterOptions } from "./coordinator.js";
export {
  mineOnQueue,
  type QueueMineOptions,
  type QueueMineResult,
  type QueueSearchOptions,
  searchOnQueue,
} from "./tasks.js";
export { type RunningWorker, startWorker, type WorkerOptions } from "./worker.js";
