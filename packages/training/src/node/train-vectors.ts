import type { VectorTable } from "@clsts/vectors";
import type { Texts } from "../corpus/corpus.js";
import { trainOnThreads } from "./train-on-threads.js";
import type { TrainOptions } from "./train-options.js";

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
