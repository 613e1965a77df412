// AssemblyScript. `src/training/kernels.ts` documents each kernel, and the twins beside it define the results.
export { trainGlove } from "./glove";
export { trainCbow, trainSkipGram } from "./word2vec";
