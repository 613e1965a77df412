/** One of a job's independent steps. It leaves its result in memory that the caller can see. */
export type Step = (index: number) => void;

/** How a caller watches and stops long work. */
export interface Control {
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

/** `count` independent steps. Each thread takes its steps in rising order. */
export interface Job extends Control {
  count: number;
  /** The step as the calling thread runs it. */
  step: Step;
  /** The name under which workers serve the same step, and what they need to make it. */
  task: string;
  input: unknown;
  /**
   * Work for the calling thread on the steps from `first` up to `end`, which are finished. It comes
   * before taking a step, and covers all of them in order. Without workers it is never called.
   */
  follow?(first: number, end: number): Promise<void>;
}

/** Runs jobs, one at a time, on the calling thread and on any workers that it has. */
export interface Runner {
  /** The calling thread, which is number 0, and the workers. */
  readonly threads: number;
  run(job: Job): Promise<void>;
  /** Has each worker run `task` once, before any later job. */
  broadcast(task: string, input: unknown): void;
}

const SLICE_MILLISECONDS = 50;

/**
 * Runs `turn` until it returns false. Between slices of time it calls `report` and lets the event
 * loop run, so that a page stays alive and an abort can arrive.
 */
export async function takeTurns(
  turn: () => boolean | Promise<boolean>,
  report: () => void,
  signal?: AbortSignal,
): Promise<void> {
  signal?.throwIfAborted();
  let deadline = performance.now() + SLICE_MILLISECONDS;
  for (let more = turn(); typeof more === "boolean" ? more : await more; more = turn()) {
    if (performance.now() < deadline) continue;
    report();
    await new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
    signal?.throwIfAborted();
    deadline = performance.now() + SLICE_MILLISECONDS;
  }
}

/** The runner with no workers. */
export const singleThread: Runner = {
  threads: 1,
  broadcast() {},
  async run({ count, step, signal, onProgress }) {
    let done = 0;
    const turn = (): boolean => {
      if (done < count) step(done++);
      return done < count;
    };
    await takeTurns(turn, () => onProgress?.(done, count), signal);
    onProgress?.(count, count);
  },
};
