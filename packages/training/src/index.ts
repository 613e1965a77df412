export type { Texts } from "./corpus/corpus.js";
export type { Spool } from "./corpus/spool.js";
export { MODELS } from "./settings.js";
export { type TrainOptions, trainVectors } from "./train-vectors.js";
