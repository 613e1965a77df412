export type { EncodeOptions } from "./encode.js";
export {
  createNeuralEncoder,
  type NeuralEncoder,
  type NeuralEncoderOptions,
} from "./neural-encoder.js";
export type { Runtime } from "./runtime.js";
