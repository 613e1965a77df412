// A stream of pairs has two ways to use more threads. A *helper* shares this thread's words and runs
// only kernels, so it is of use at once. A *worker* does all of a batch, and starts cold.
import { type Hiring, mapBatches } from "@clsts/kernels/node/internal";
import { wordTable } from "@clsts/scorers/internal";
import type { Pair } from "../../input/pairs.js";
import { limitYoungSpace } from "../../limit-heap.js";
import type { OutputFlags } from "../../options/output.js";
import { warn } from "../../output/messages.js";
import { columnsOf, type PairColumns, type PairScoring } from "../../scoring/score-pairs.js";
import { openScorer } from "../../scoring/scorer.js";
import {
  type BatchScorer,
  inOneGo,
  isForQueue,
  openBatchScorer,
  type PrintedBatch,
} from "./batch.js";
import { startHelper } from "./helper.js";
import { hiringFor } from "./hiring.js";
import { overlap } from "./overlap.js";

/** About 1,500 pairs, which are done before a helper has started. */
const BYTES_FOR_HELPER = 300_000;
/** With less of the first batch scored by the queue, the rest is too much for one thread. */
const LEAST_QUEUED = 0.8;

/** The batches that are under way would outlive a smaller one. With no worker, there is memory for it. */
const YOUNG_MEGABYTES_FOR_QUEUE = 16;

type Scoring = Omit<PairScoring<OutputFlags>, "sample">;

/** Each batch's results, in order. `fileBytes` is 0 for a pipe. */
export async function* scoreBatches(
  batches: AsyncGenerator<Pair[], void>,
  scoring: Scoring,
  fileBytes: number,
): AsyncGenerator<PrintedBatch> {
  const { flags } = scoring;
  const hiring = hiringFor(fileBytes, flags.threads);
  // Past two threads, workers gain more than a helper can.
  const mayQueue = hiring.threads <= 2 && isForQueue(await openScorer(flags), flags);
  const isHelped =
    mayQueue && hiring.threads === 2 && (fileBytes === 0 || fileBytes > BYTES_FOR_HELPER);
  if (isHelped) wordTable("shared");
  const columns = inColumns(batches);
  const { done, value: sample } = await columns.next();
  if (done) return;
  const opening = openBatchScorer({ ...scoring, sample }, warn);
  if (!mayQueue)
    return yield* onWorkers([sample], columns, opening, { ...scoring, sample }, hiring);
  const start = await opening;
  const first = await start(sample)();
  yield first;
  if (first.queued < LEAST_QUEUED * first.count)
    return yield* onWorkers([], columns, opening, { ...scoring, sample }, hiring);
  const helper = isHelped ? startHelper() : undefined;
  try {
    yield* holding(limitYoungSpace(YOUNG_MEGABYTES_FOR_QUEUE), overlap(columns, start));
  } finally {
    void helper?.terminate();
  }
}

async function* inColumns(batches: AsyncIterable<Pair[]>): AsyncGenerator<PairColumns, void> {
  for await (const pairs of batches) yield columnsOf(pairs);
}

function onWorkers(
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
  const results = mapBatches(all(), {
    open: async () => inOneGo(await opening),
    script: new URL("./score-worker.js", import.meta.url),
    briefing: { name, sample: toDetect, flags },
    ...hiring,
  });
  return holding(limitYoungSpace(), results);
}

async function* holding<Result>(
  hold: () => void,
  results: AsyncIterable<Result>,
): AsyncGenerator<Result> {
  for await (const result of results) {
    hold();
    yield result;
  }
}
