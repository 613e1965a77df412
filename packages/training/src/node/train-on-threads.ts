import { availableParallelism } from "node:os";
import { assertThreads, createPool } from "@clsts/kernels/node/internal";
import type { VectorTable } from "@clsts/vectors";
import type { Texts } from "../corpus/corpus.js";
import { trainOn } from "../train-vectors.js";
import { openFileSpool } from "./file-spool.js";
import type { TrainOptions } from "./train-options.js";

/** A block of tokens has no more runs than this. */
const MAXIMUM_THREADS = 256;

/** As `trainVectors`. `onRead` hears how many words have been read, before training starts. */
export async function trainOnThreads(
  texts: Texts,
  { onRead, ...options }: TrainOptions & { onRead?: (words: number) => void },
): Promise<VectorTable> {
  const { threads = availableParallelism() } = options;
  assertThreads(threads);
  const spool = await openFileSpool();
  const worker = new URL("./training-worker.js", import.meta.url);
  const pool = createPool(worker, Math.min(threads, MAXIMUM_THREADS));
  try {
    return await trainOn({ runner: pool, spool, onRead }, texts, options);
  } finally {
    await Promise.all([pool.close(), spool.close()]);
  }
}
