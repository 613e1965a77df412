// For the other clsts packages of the same version. Any release may change it.

export { assertThreads } from "./assert-threads.js";
export { type BatchJob, type Hiring, mapBatches, streamLimits } from "./map-batches.js";
export { createPool, type Pool } from "./pool.js";
export { serveTasks } from "./serve.js";
export { type OpenWork, serveBatches } from "./serve-batches.js";
export { startWorker } from "./spawn.js";
