// For the other clsts packages of the same version. Any release may change it.
export { onQueue } from "./coordinator.js";
export { startWorker } from "./worker.js";
