import type { Step } from "../steps.js";

/** Cells of a job's shared counters: the next step to take, and the steps finished. */
export const NEXT = 0;
export const DONE = 1;
/** From here on, a job that is followed has a cell for each step, which is 1 once it is finished. */
export const FINISHED = 2;

/** What a worker is started with. It sets its cell of `started` before it takes any step. */
export interface Hiring {
  thread: number;
  started: Int32Array;
}

/** What the pool asks of a worker. Without `steps`, the task is only called. */
export interface Request {
  task: string;
  input: unknown;
  steps?: { count: number; counters: Int32Array };
}

/** A worker has run out of steps, or has failed. */
export interface Reply {
  failure?: Failure;
}

/** An error between threads. Cloning the error itself would drop its `code`. */
export interface Failure {
  message: string;
  code: unknown;
}

export function failureOf(error: unknown): Failure {
  const { message = String(error), code } = Object(error) as Partial<NodeJS.ErrnoException>;
  return { message, code };
}

export function errorOf({ message, code }: Failure): Error {
  return Object.assign(new Error(message), { code });
}

/** Takes the next free step and runs it. Returns false when there was none. */
export function takeStep(step: Step, count: number, counters: Int32Array): boolean {
  const index = Atomics.add(counters, NEXT, 1);
  if (index >= count) return false;
  step(index);
  if (counters.length > FINISHED) Atomics.store(counters, FINISHED + index, 1);
  Atomics.add(counters, DONE, 1);
  return true;
}
