import { availableParallelism } from "node:os";
import { Crew, type Terms } from "./crew.js";
import type { OpenWork } from "./serve-batches.js";
import { MAXIMUM_THREADS } from "./spawn.js";

/** About what a worker takes to start and warm up. Shorter work is done sooner without one. */
const MILLISECONDS_ALONE = 300;
/** About what a worker has taken when it has done its first batch. */
const WORKER_BYTES = 100_000_000;
/** For each thread, how many results may wait behind a slow batch. This bounds the memory. */
const BACKLOG = 16;

export interface Hiring extends Terms {
  /** The most threads to use, the calling one included. */
  threads: number;
  /** Starts the workers at once. Otherwise they start after `millisecondsAlone` of work. */
  isLong?: boolean;
  millisecondsAlone?: number;
}

export interface BatchJob<Briefing, Batch, Result> extends Hiring {
  /** Readies the calling thread. `script` gives the same function to `serveBatches`. */
  open: OpenWork<Briefing, Batch, Result>;
  script: URL;
  briefing: Briefing;
}

/**
 * Each thread holds its own packs and words. Unless threads are asked for, a stream takes two, and
 * lets its worker go early enough to stay under 300 MB.
 */
export function streamLimits(threads?: number): Hiring {
  if (threads !== undefined) return { threads };
  return {
    threads: Math.min(2, availableParallelism()),
    isOptional: true,
    memoryLimit: 284_000_000,
  };
}

/**
 * Each batch's result, in order and as soon as it is there. A batch goes to a worker that has room,
 * or else is done on the calling thread, so each thread meets its batches in rising order. An error,
 * be it the input's or a batch's, is thrown after the results that come before it.
 */
export async function* mapBatches<Briefing, Batch, Result>(
  batches: AsyncIterable<Batch> | Iterable<Batch>,
  job: BatchJob<Briefing, Batch, Result>,
): AsyncGenerator<Result> {
  const { open, script, briefing, isLong, millisecondsAlone = MILLISECONDS_ALONE } = job;
  const threads = Math.min(job.threads, MAXIMUM_THREADS);
  const hire = () =>
    threads > 1 ? new Crew<Batch, Result>(script, briefing, threads - 1, job) : undefined;
  const input = (async function* () {
    yield* batches;
  })();
  let crew = isLong ? hire() : undefined;
  try {
    const work = await open(briefing);
    // The first batch is not timed, as it pays for what is loaded on demand.
    for (let count = 0, spent = 0; !crew; count++) {
      const next = await input.next();
      if (next.done) return;
      if (spent > millisecondsAlone && hasRoomForWorker(job)) crew = hire();
      const start = performance.now();
      const result = await work(next.value);
      if (count > 0) spent += performance.now() - start;
      yield result;
    }
    yield* share(input, work, crew, BACKLOG * threads);
  } finally {
    // Not awaited: a read from a silent pipe may be under way, and this waits in line behind it.
    input.return().catch(() => {});
    await crew?.close();
  }
}

function hasRoomForWorker({ memoryLimit }: Terms): boolean {
  return !memoryLimit || process.memoryUsage.rss() + WORKER_BYTES <= memoryLimit;
}

async function* share<Batch, Result>(
  input: AsyncIterator<Batch>,
  work: (batch: Batch) => Promise<Result>,
  crew: Crew<Batch, Result>,
  backlog: number,
): AsyncGenerator<Result> {
  const pending: { result: Promise<Result>; settled: Promise<"result"> }[] = [];
  for (;;) {
    const reading = input.next();
    const read = whenSettled(reading, "input");
    while (pending.length > 0) {
      const [{ result, settled }] = pending;
      if (pending.length < backlog && (await Promise.race([settled, read])) === "input") break;
      pending.shift();
      yield await result;
    }
    const next = await reading.catch(() => undefined);
    if (!next || next.done) {
      for (const { result } of pending) yield await result;
      await reading;
      return;
    }
    const offered = crew.offer(next.value);
    const result = offered ?? work(next.value);
    const settled = whenSettled(result, "result");
    pending.push({ result, settled });
    if (offered) continue;
    await settled;
    // The workers' answers arrive only through the event loop.
    await new Promise(setImmediate);
  }
}

function whenSettled<const Label>(promise: Promise<unknown>, label: Label): Promise<Label> {
  const give = () => label;
  return promise.then(give, give);
}
