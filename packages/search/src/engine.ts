import type { Runner } from "@clsts/kernels/internal";
import type { BlockSize } from "./table/blocks.js";

/** How a search is carried out. The runner, the kernels and the block sizes never change a result. */
export interface Engine {
  readonly runner: Runner;
  /** `false` chooses the plain kernels. */
  readonly simd?: boolean;
  /** Sends the workload to the workers, unless that is done. They cannot score without it. */
  readonly brief?: () => void;
  /** Moves the corpus size from which candidates come from postings. This does change results. */
  readonly textsForPostings?: number;
  readonly blockSizes?: { readonly queries: BlockSize; readonly corpus: BlockSize };
}

/** A tile takes one byte for each corpus word and each query word or query: at most 230 MB. */
export const BLOCK_SIZES = {
  queries: { texts: 8192, words: 14_336 },
  corpus: { texts: 16_384, words: 10_240 },
} as const;

/** Zeroed memory that all of the runner's threads can write. */
export function allocateFor(runner: Runner, bytes: number): ArrayBufferLike {
  return runner.threads > 1 ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);
}
