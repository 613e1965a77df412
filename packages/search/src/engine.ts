import type { Runner } from "@clsts/kernels/internal";
import type { BlockSizes } from "./exact/blocks.js";

/** How this machine does its work. The runner, the kernels and the block sizes never change a result. */
export interface Engine {
  readonly runner: Runner;
  /** `false` chooses the plain kernels. */
  readonly simd?: boolean;
  readonly blockSizes?: BlockSizes;
  /** Moves the corpus size from which guesses come from postings. This does change results. */
  readonly passagesForPostings?: number;
  /** Associates every pair, with no guess. It shows what the guesses cost in accuracy. */
  readonly guessesNothing?: boolean;
}
