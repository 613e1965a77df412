// For the other clsts packages of the same version. Any release may change it.
export {
  type Arena,
  type ArenaMemory,
  type ArenaOptions,
  compile,
  createArena,
  hasSimd,
  instantiate,
  openArena,
} from "./arena.js";
export { decodeBase64 } from "./base64.js";
export { dice } from "./concordance/kernels.js";
export { type ConcordanceArena, openConcordance } from "./concordance/open.js";
export { dot } from "./dot.js";
export { type Address, type Kernels, MAXIMUM_SOLVED, SOLVER_ROOM } from "./kernels.js";
export { dotProducts, withDotProducts } from "./multiply.js";
export { PANEL, roundUp, type Vectors, writePanels, writeRows } from "./quantize.js";
export { spellingRoom, TOTAL_WEIGHT } from "./search/kernels.js";
export { type AllKernels, openSearchKernels } from "./search/open.js";
export { type Runner, type Step, singleThread } from "./steps.js";
export { encodeWord2VecModel } from "./training/kernels.js";
export { openTrainingKernels } from "./training/open.js";
export { randomBits } from "./training/random.js";
export type { TransportKernels } from "./transport/kernels.js";
export { openTransportKernels } from "./transport/open.js";
export * from "./words/layout.js";
export { END as TABLE_BYTES } from "./words/layout.js";
export { type TableViews, viewsOfTable } from "./words/views.js";
