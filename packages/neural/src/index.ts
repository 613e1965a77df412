export {
  createNeuralEncoder,
  type NeuralEncoder,
  type NeuralEncoderOptions,
} from "./neural-encoder.js";
export { RUNTIME_PACKAGE, type Runtime } from "./runtime.js";
