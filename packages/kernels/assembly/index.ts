// AssemblyScript. `src/kernels.ts` documents each kernel, and `src/plain/` defines its result.
export { assign } from "./assign";
export { closestWords } from "./closest";
export { toDistances } from "./distances";
export { dotProducts, memberProducts } from "./dot-products";
export { gatherFloats, gatherPanels, gatherRows } from "./gather";
export { maxima, weightedSums } from "./reductions";
export { addBonuses, associations, selectHighest } from "./shortlist";
export { similarityTile } from "./similarity-tile";
export { sparseProduct } from "./sparse-product";
export { transport } from "./transport/index";
export { transposeBytes } from "./transpose";
