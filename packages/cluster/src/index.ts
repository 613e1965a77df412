export type { ClusterOptions } from "./coordinator.js";
export { mineOnQueue, searchOnQueue } from "./tasks.js";
export { type RunningWorker, startWorker, type WorkerOptions } from "./worker.js";
