export { type TrainOptions, trainVectors } from "./train-vectors.js";
