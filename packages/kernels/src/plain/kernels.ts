import type { Kernels } from "../kernels.js";
import { plainWordKernels } from "../words/plain.js";
import { plainAssign } from "./assign.js";
import { plainClosestWords } from "./closest.js";
import { plainProducts } from "./products.js";
import { plainSparseProduct } from "./sparse-product.js";

/** The kernels in plain TypeScript: the definition of each, and the fallback without SIMD. */
export function plainKernels(buffer: ArrayBufferLike): Kernels {
  return {
    ...plainProducts(buffer),
    ...plainWordKernels(buffer),
    assign: plainAssign(buffer),
    closestWords: plainClosestWords(buffer),
    sparseProduct: plainSparseProduct(buffer),
  };
}
