import type { Worker } from "node:worker_threads";
import { type Job, type Runner, takeTurns } from "../steps.js";
import {
  DONE,
  errorOf,
  FINISHED,
  type Hiring,
  NEXT,
  type Reply,
  type Request,
  takeStep,
} from "./protocol.js";
import { MAXIMUM_THREADS, startWorker } from "./spawn.js";

/** Keeps a turn short, for progress and aborts. */
const FOLLOWED_AT_ONCE = 8;

/** A runner with workers, which live until it is closed. */
export interface Pool extends Runner {
  close(): Promise<void>;
}

/**
 * Starts up to `wanted - 1` workers from `script`, which calls `serveTasks`. All threads draw steps from
 * one shared counter, the calling thread too, so no job waits for a worker to start. After a failed
 * job the pool can only be closed. If threads are optional, it does without those that cannot start.
 */
export function createPool(script: URL, wanted: number, isOptional = false): Pool {
  const threads = Math.min(wanted, MAXIMUM_THREADS);
  let failure: Error | undefined;
  let wake = (): void => {};
  const notify = (error?: Error): void => {
    failure ??= error;
    wake();
  };

  const started = new Int32Array(new SharedArrayBuffer(4 * threads));
  const workers: Worker[] = [];
  try {
    for (let thread = 1; thread < threads; thread++) {
      const onEnd = (error: Error): void => {
        if (!isOptional || Atomics.load(started, thread) === 1) notify(error);
      };
      const worker = startWorker(script, { thread, started } satisfies Hiring, onEnd);
      workers.push(
        worker.on("message", ({ failure: sent }: Reply) => notify(sent && errorOf(sent))),
      );
    }
  } catch (error) {
    // Node's permission model refuses threads, and so may the system.
    if (!isOptional) notify(error as Error);
  }
  const post = (request: Request): void => {
    for (const worker of workers) worker.postMessage(request);
  };

  async function run(job: Job): Promise<void> {
    const { count, step, task, input, follow, signal, onProgress } = job;
    const counters = new Int32Array(new SharedArrayBuffer(4 * (FINISHED + (follow ? count : 0))));
    let followed = 0;
    /** Follows the next finished steps, if there are any. */
    function catchUp(): Promise<boolean> | undefined {
      if (!follow) return undefined;
      const first = followed;
      const most = Math.min(count, first + FOLLOWED_AT_ONCE);
      while (followed < most && Atomics.load(counters, FINISHED + followed) === 1) followed++;
      return followed > first ? follow(first, followed).then(() => true) : undefined;
    }
    const turn = () => !failure && (catchUp() ?? takeStep(step, count, counters));
    const done = (): number => (follow ? followed : Atomics.load(counters, DONE));
    const report = (): void => onProgress?.(done(), count);
    const onAbort = (): void => wake();
    signal?.addEventListener("abort", onAbort);
    try {
      post({ task, input, steps: { count, counters } });
      await takeTurns(turn, report, signal);
      while (done() < count) {
        if (failure) throw failure;
        signal?.throwIfAborted();
        await (catchUp() ??
          new Promise<void>((resolve) => {
            wake = resolve;
          }));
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
