import type { Control } from "@clsts/kernels";

/** A computation that pauses often, each time with the share of it that is done. */
export type Work<Result> = Generator<number, Result>;

const PROGRESS_STEPS = 1000;
const SLICE_MILLISECONDS = 50;

/** Runs `work` as the part of a larger one that goes from one share to another. */
export function* stage<Result>(work: Work<Result>, from: number, to: number): Work<Result> {
  for (let state = work.next(); ; state = work.next()) {
    if (state.done) return state.value;
    yield from + (to - from) * state.value;
  }
}

/** Runs `work` to its end. Between slices of time the event loop runs, so that an abort can arrive. */
export async function runWork<Result>(
  work: Work<Result>,
  { signal, onProgress }: Control,
): Promise<Result> {
  let deadline = performance.now() + SLICE_MILLISECONDS;
  for (;;) {
    signal?.throwIfAborted();
    const state = work.next();
    if (state.done) {
      onProgress?.(PROGRESS_STEPS, PROGRESS_STEPS);
      return state.value;
    }
    if (performance.now() < deadline) continue;
    onProgress?.(Math.floor(state.value * PROGRESS_STEPS), PROGRESS_STEPS);
    await new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
    deadline = performance.now() + SLICE_MILLISECONDS;
  }
}
