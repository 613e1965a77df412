import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";

/**
 * Work makes only short-lived garbage, for which V8's default of 48 MB a worker gains nothing. Under
 * `ulimit -v`, V8 aborts the process if it cannot reserve its far larger default range for code.
 */
const LIMITS = { maxYoungGenerationSizeMb: 12, codeRangeSizeMb: 32 };

/** Threads past the cores only take memory. A few are allowed, since the count can miss some. */
export const MAXIMUM_THREADS = Math.min(4 * availableParallelism(), 256);

/** A worker that is meant to live until it is terminated. `onEnd` hears of any end, that one too. */
export function startWorker(
  script: URL,
  workerData: unknown,
  onEnd: (error: Error) => void,
): Worker {
  return new Worker(script, { workerData, execArgv: inheritedFlags(), resourceLimits: LIMITS })
    .on("error", (error) => onEnd(crashOf(error)))
    .on("messageerror", onEnd)
    .on("exit", (status) => onEnd(new Error(`A worker thread stopped with status ${status}.`)));
}

/** A worker can throw anything, and Node's words for a full heap give no way out. */
function crashOf(error: unknown): Error {
  const { code, message = String(error) } = Object(error);
  const reason =
    code === "ERR_WORKER_OUT_OF_MEMORY"
      ? "ran out of memory. Give it more with NODE_OPTIONS=--max-old-space-size=MEGABYTES."
      : `crashed: ${message}`;
  return Object.assign(new Error(`A worker thread ${reason}`, { cause: error }), { code });
}

/** Workers inherit Node's flags, but refuse to load a file under the one for `node --eval`. */
function inheritedFlags(): string[] | undefined {
  return process.execArgv.some((flag) => flag.startsWith("--input-type")) ? [] : undefined;
}
