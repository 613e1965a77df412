import type { TrainOptions as CommonOptions } from "../train-vectors.js";

export interface TrainOptions extends CommonOptions {
  /** The calling one included. One for each core by default. */
  threads?: number;
}
