export type { Texts } from "./corpus/corpus.js";
export type { TextPair } from "./parallel/bitext.js";
export { type LearnedPack, type LearnOptions, learnPack } from "./parallel/learn-pack.js";
export { type TrainOptions, trainVectors } from "./train-vectors.js";
