export type { Texts } from "./corpus/corpus.js";
export type { TextPair } from "./learning/bitext.js";
export { type LearnedPack, type LearnPackOptions, learnPack } from "./learning/learn-pack.js";
export type { TrainingModel } from "./settings.js";
export { type TrainOptions, trainVectors } from "./train-vectors.js";
