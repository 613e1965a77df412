import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { type Job, type Runner, takeTurns } from "../steps.js";
import { DONE, NEXT, type Reply, type Request, takeStep } from "./protocol.js";

/** Steps make only short-lived garbage, for which V8's default of 48 MB a worker gains nothing. */
const LIMITS = { maxYoungGenerationSizeMb: 12 };

/** Threads past the cores only take memory. A few are allowed, since the count can miss some. */
const MAXIMUM_THREADS = Math.min(4 * availableParallelism(), 256);

/** A runner with workers, which live until it is closed. */
export interface Pool extends Runner {
  close(): Promise<void>;
}

/**
 * Starts up to `wanted - 1` workers from `script`, which calls `serveTasks`. All threads draw steps from
 * one shared counter, the calling thread too, so no job waits for a worker to start. After a failed
 * job the pool can only be closed.
 */
export function createPool(script: URL, wanted: number): Pool {
  const threads = Math.min(wanted, MAXIMUM_THREADS);
  let failure: Error | undefined;
  let wake = (): void => {};
  const notify = (error?: Error): void => {
    failure ??= error;
    wake();
  };

  const workers = Array.from({ length: threads - 1 }, (_, index) =>
    new Worker(script, {
      workerData: index + 1,
      execArgv: inheritedFlags(),
      resourceLimits: LIMITS,
    })
      .on("message", ({ failure: sent }: Reply) => {
        notify(sent && Object.assign(new Error(sent.message), { code: sent.code }));
      })
      .on("error", (error) => notify(crashOf(error)))
      .on("messageerror", notify)
      .on("exit", (status) => notify(new Error(`A worker thread stopped with status ${status}.`))),
  );
  const post = (request: Request): void => {
    for (const worker of workers) worker.postMessage(request);
  };

  async function run({ count, step, task, input, signal, onProgress }: Job): Promise<void> {
    const counters = new Int32Array(new SharedArrayBuffer(8));
    const report = (): void => onProgress?.(Atomics.load(counters, DONE), count);
    const onAbort = (): void => wake();
    signal?.addEventListener("abort", onAbort);
    try {
      post({ task, input, steps: { count, counters } });
      await takeTurns(() => !failure && takeStep(step, count, counters), report, signal);
      while (Atomics.load(counters, DONE) < count) {
        if (failure) throw failure;
        signal?.throwIfAborted();
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
      report();
    } finally {
      Atomics.store(counters, NEXT, count);
      signal?.removeEventListener("abort", onAbort);
    }
  }

  return {
    threads,
    run,
    broadcast: (task, input) => post({ task, input }),
    async close() {
      await Promise.all(workers.map((worker) => worker.terminate()));
    },
  };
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
