import type { Kernels } from "../kernels.js";
import { plainAssign } from "./assign.js";
import { plainGathers } from "./gather.js";
import { plainProducts } from "./products.js";
import { plainReductions } from "./reductions.js";
import { plainShortlist } from "./shortlist.js";
import { plainSparseProduct } from "./sparse-product.js";
import { plainTopK } from "./top-k.js";
import { plainTransport } from "./transport.js";
import { plainTransposes } from "./transpose.js";

/** The kernels in plain TypeScript: the definition of each, and the fallback without SIMD. */
export function plainKernels(buffer: ArrayBufferLike): Kernels {
  return {
    ...plainGathers(buffer),
    ...plainProducts(buffer),
    ...plainReductions(buffer),
    ...plainShortlist(buffer),
    ...plainTopK(buffer),
    ...plainTransport(buffer),
    ...plainTransposes(buffer),
    assign: plainAssign(buffer),
    sparseProduct: plainSparseProduct(buffer),
  };
}
