// A stream of pairs has two ways to use more threads. A *helper* shares this thread's words and runs
// only kernels, so it is of use at once. A *worker* does all of a batch, and starts cold.
import { type Hiring, mapBatches } from "@clsts/kernels/node/internal";
import type { Scorer } from "@clsts/scorers";
import type { Pair } from "../../input/pairs.js";
import { limitYoungSpace } from "../../limit-heap.js";
import type { OutputFlags } from "../../options/output.js";
import { warn } from "../../output/messages.js";
import { startHelper } from "../../scoring/helper.js";
import { columnsOf, type PairColumns, type PairScoring } from "../../scoring/score-pairs.js";
import {
  type BatchScorer,
  inOneGo,
  isForQueue,
  openBatchScorer,
  type PrintedBatch,
} from "./batch.js";
import { hiringFor } from "./hiring.js";
import { overlap } from "./overlap.js";

/** About 1,500 pairs, which are done before a helper has started. */
const BYTES_FOR_HELPER = 300_000;
/** With less of the pairs so far scored by the queue, the rest is too much for one thread. */
const LEAST_QUEUED = 0.8;

/** The batches that are under way would outlive a smaller one. With no worker, there is memory for it. */
const YOUNG_MEGABYTES_FOR_QUEUE = 8;

type Scoring = Omit<PairScoring<OutputFlags>, "sample">;

/** Each batch's results, in order. `fileBytes` is 0 for a pipe. */
export async function* scoreBatches(
  batches: AsyncGenerator<Pair[], void>,
  scoring: Scoring,
  scorer: Scorer,
  fileBytes: number,
): AsyncGenerator<PrintedBatch> {
  const { flags } = scoring;
  const hiring = hiringFor(fileBytes, flags.threads);
  // The table has room for one helper, so more threads than two are workers.
  const mayQueue = hiring.threads <= 2 && isForQueue(scorer, flags);
  const isPipe = fileBytes === 0;
  const isHelped = mayQueue && hiring.threads === 2 && (isPipe || fileBytes > BYTES_FOR_HELPER);
  // It starts while this thread loads the packs, when the other core is idle.
  const helper = isHelped ? startHelper() : undefined;
  try {
    const columns = inColumns(batches);
    const { done, value: sample } = await columns.next();
    if (done) return;
    const opening = openBatchScorer({ ...scoring, sample }, warn);
    if (mayQueue && (yield* byQueue(sample, columns, await opening, isPipe))) return;
    if (helper) await helper.terminate();
    yield* onWorkers(mayQueue ? [] : [sample], columns, opening, { ...scoring, sample }, hiring);
  } finally {
    void helper?.terminate();
  }
}

/** Goes on for as long as the queue scores most pairs, and says whether that was to the end. */
async function* byQueue(
  sample: PairColumns,
  rest: AsyncIterator<PairColumns>,
  start: BatchScorer,
  isPipe: boolean,
): AsyncGenerator<PrintedBatch, boolean> {
  const first = await inOneGo(start)(sample);
  let { queued, count } = first;
  const isEnough = () => queued >= LEAST_QUEUED * count;
  yield first;
  if (!isEnough()) return false;
  const holdYoungSpace = limitYoungSpace(YOUNG_MEGABYTES_FOR_QUEUE);
  let isCutShort = false;
  async function next(): Promise<IteratorResult<PairColumns>> {
    isCutShort = !isEnough();
    return isCutShort ? { done: true, value: undefined } : rest.next();
  }
  for await (const result of overlap({ next }, start, isPipe)) {
    holdYoungSpace();
    queued += result.queued;
    count += result.count;
    yield result;
  }
  return !isCutShort;
}

async function* inColumns(batches: AsyncIterable<Pair[]>): AsyncGenerator<PairColumns, void> {
  for await (const pairs of batches) yield columnsOf(pairs);
}

async function* onWorkers(
  held: readonly PairColumns[],
  rest: AsyncIterable<PairColumns>,
  opening: Promise<BatchScorer>,
  { name, sample, flags }: PairScoring<OutputFlags>,
  hiring: Hiring,
): AsyncGenerator<PrintedBatch> {
  async function* all() {
    yield* held;
    yield* rest;
  }
  // The sample of a given language serves only to check it, which one thread is enough for.
  const toDetect = {
    sources: flags.from === undefined ? sample.sources : [],
    targets: flags.to === undefined ? sample.targets : [],
  };
  const holdYoungSpace = limitYoungSpace();
  const results = mapBatches(all(), {
    open: async () => inOneGo(await opening),
    script: new URL("./score-worker.js", import.meta.url),
    briefing: { name, sample: toDetect, flags },
    ...hiring,
  });
  for await (const result of results) {
    holdYoungSpace();
    yield result;
  }
}
