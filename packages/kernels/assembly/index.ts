// AssemblyScript. `src/kernels.ts` documents each kernel, and `src/plain/` defines its result.
export { assign } from "./assign";
export { closestWords } from "./closest";
export { dotProducts, memberProducts } from "./dot-products";
export { similarityTile } from "./similarity-tile";
export { sparseProduct } from "./sparse-product";
export * from "./words/index";
