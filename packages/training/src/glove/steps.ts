import {
  type Address,
  type ArenaMemory,
  openTrainingKernels,
  type Step,
} from "@clsts/kernels/internal";

/** The cells of one call to the kernel. */
export const RUN_CELLS = 16_384;
const CELL_BYTES = 16;

/** The tables and the cells of a GloVe model in an arena. */
export interface GloveEpoch {
  memory: ArenaMemory;
  words: Address;
  contexts: Address;
  width: number;
  cells: Address;
  count: number;
  rate: number;
}

export function gloveSteps({
  memory,
  words,
  contexts,
  width,
  cells,
  count,
  rate,
}: GloveEpoch): Step {
  const { trainGlove } = openTrainingKernels(memory);
  return (index) => {
    const first = index * RUN_CELLS;
    const length = Math.min(RUN_CELLS, count - first);
    trainGlove(words, contexts, width, cells + first * CELL_BYTES, length, rate);
  };
}
