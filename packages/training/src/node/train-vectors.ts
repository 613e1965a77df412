import { availableParallelism } from "node:os";
import { createPool } from "@clsts/kernels/node/internal";
import type { VectorTable } from "@clsts/vectors";
import type { Texts } from "../corpus/corpus.js";
import { inputError } from "../errors.js";
import { type TrainOptions as CommonOptions, trainOn } from "../train-vectors.js";
import { openFileSpool } from "./file-spool.js";

/** A block of tokens has no more runs than this. */
const MAXIMUM_THREADS = 256;

export interface TrainOptions extends CommonOptions {
  /** The calling one included. One for each core by default. */
  threads?: number;
}

/**
 * Trains word vectors on threads that share the model and take no locks, so results vary a little
 * from run to run unless `threads` is 1. Memory does not grow with the length of the corpus, except
 * through its words and, for GloVe, its pairs of words.
 *
 * Throws as `trainVectors` from `@clsts/training` does, and `CLSTS_UNWRITABLE_FILE` if the tokens
 * cannot be kept in the temporary folder.
 */
export function trainVectors(texts: Texts, options: TrainOptions = {}): Promise<VectorTable> {
  return trainOnThreads(texts, options);
}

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
