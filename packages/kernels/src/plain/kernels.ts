import type { Kernels } from "../kernels.js";
import { plainAssign } from "./assign.js";
import { plainClosestWords } from "./closest.js";
import { plainGathers } from "./gather.js";
import { plainProducts } from "./products.js";
import { plainReductions } from "./reductions.js";
import { plainShortlist } from "./shortlist.js";
import { plainSparseProduct } from "./sparse-product.js";
import { plainTransport } from "./transport.js";
import { plainTranspose } from "./transpose.js";

/** The kernels in plain TypeScript: the definition of each, and the fallback without SIMD. */
export function plainKernels(buffer: ArrayBufferLike): Kernels {
  return {
    ...plainGathers(buffer),
    ...plainProducts(buffer),
    ...plainReductions(buffer),
    ...plainShortlist(buffer),
    ...plainTransport(buffer),
    transposeBytes: plainTranspose(buffer),
    assign: plainAssign(buffer),
    closestWords: plainClosestWords(buffer),
    sparseProduct: plainSparseProduct(buffer),
  };
}
