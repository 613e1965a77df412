import type { Address } from "../kernels.js";

/** Where a word2vec model lies in an arena, and its sizes. */
export interface Word2VecModel {
  /** float32 rows of words and n-grams. */
  input: Address;
  /** One float32 row for each word. */
  output: Address;
  /** With `members`, each word's list of input rows, in which none comes twice. */
  starts: Address;
  members: Address;
  /** A uint32 for each word: a token is kept unless a random uint32 is greater. */
  keep: Address;
  /** Walker's alias table: for each word, a uint32 threshold like `keep`'s, then the alias. */
  noise: Address;
  words: number;
  /** The length of a row, a multiple of 8. */
  width: number;
  window: number;
  negatives: number;
}

/** The order of the fields in memory, which `assembly/training/model.ts` repeats. */
export const MODEL_FIELDS = [
  "input",
  "output",
  "starts",
  "members",
  "keep",
  "noise",
  "words",
  "width",
  "window",
  "negatives",
] as const;

/** The uint32s that the kernels expect at their `model` address. */
export function encodeWord2VecModel(model: Word2VecModel): Uint32Array {
  return Uint32Array.from(MODEL_FIELDS, (field) => model[field]);
}

/**
 * Trains on `count` int32 tokens, and overwrites them. A token is a word's number, or is negative
 * between sentences. Each thread needs its own `scratch` of `3 · width + 2 · negatives + 8` float32s.
 */
type Word2VecKernel = (
  model: Address,
  scratch: Address,
  tokens: Address,
  count: number,
  rate: number,
  seed: number,
) => void;

/**
 * The kernels that train word vectors. They allocate nothing, check nothing and take no locks. Each
 * draws the same random numbers as its twin, and differs from it only by float32 rounding and a
 * sigmoid that is good to 1e-5.
 */
export interface TrainingKernels {
  /** Predicts each word from the mean of its neighbours' input rows. */
  trainCbow: Word2VecKernel;
  /** Predicts each neighbour from the mean of a word's input rows. */
  trainSkipGram: Word2VecKernel;

  /**
   * An AdaGrad step for each cell, and for its mirror image if it is off the diagonal. A cell is two
   * int32 word numbers, then the float32 logarithm and weight of their count. A row of either table
   * is `2 · width + 4` float32s: a vector, its sums of squared steps, a bias, its sum, and padding.
   * `width` is a multiple of 8.
   */
  trainGlove(
    words: Address,
    contexts: Address,
    width: number,
    cells: Address,
    count: number,
    rate: number,
  ): void;
}
