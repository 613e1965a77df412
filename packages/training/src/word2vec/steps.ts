import {
  type Address,
  type ArenaMemory,
  openTrainingKernels,
  type Step,
} from "@clsts/kernels/internal";

/** The tokens of one call to a kernel. No window reaches from one run into the next. */
export const RUN_TOKENS = 4096;

/** A block of tokens in an arena, and how to train on it. */
export interface Word2VecBlock {
  memory: ArenaMemory;
  kernel: "trainCbow" | "trainSkipGram";
  model: Address;
  scratch: Address;
  /** For each thread. */
  scratchBytes: number;
  tokens: Address;
  /** For each run. */
  runs: { count: number; rate: number; seed: number }[];
}

export function word2vecSteps(block: Word2VecBlock, thread: number): Step {
  const kernel = openTrainingKernels(block.memory)[block.kernel];
  const scratch = block.scratch + thread * block.scratchBytes;
  return (index) => {
    const { count, rate, seed } = block.runs[index];
    kernel(block.model, scratch, block.tokens + 4 * index * RUN_TOKENS, count, rate, seed);
  };
}
