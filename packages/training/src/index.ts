export type { Texts } from "./corpus/corpus.js";
export type { Spool } from "./corpus/spool.js";
export type { TextPair } from "./parallel/bitext.js";
export { holdOut } from "./parallel/hold-out.js";
export { type LearnedPack, type LearnOptions, learnPack } from "./parallel/learn-pack.js";
export { MODELS } from "./settings.js";
export { type TrainOptions, trainVectors } from "./train-vectors.js";
