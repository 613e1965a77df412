/** Calls that run together hold their corpora together, and gain nothing on one thread. */
const MOST_RUNNING = 16;

let running = 0;
const waiting: (() => void)[] = [];

/** Runs `work` once one of a few places is free, in order of arrival. */
export async function inFreePlace<Result>(work: () => Promise<Result>): Promise<Result> {
  if (running < MOST_RUNNING) running++;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await work();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}
