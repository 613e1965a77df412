export type { TrainOptions } from "./train-options.js";
export { trainVectors } from "./train-vectors.js";
