import { availableParallelism } from "node:os";
import { inputError } from "@clsts/errors";
import { createPool } from "@clsts/kernels/node/internal";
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
  if (!Number.isInteger(threads) || threads < 1) {
    const message = `threads must be a whole number from 1 up, not ${threads}.`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
  const spool = await openFileSpool();
  const worker = new URL("./training-worker.js", import.meta.url);
  const pool = createPool(worker, Math.min(threads, MAXIMUM_THREADS));
  try {
    return await trainOn({ runner: pool, spool, onRead }, texts, options);
  } finally {
    await Promise.all([pool.close(), spool.close()]);
  }
}
