import type { Kernels } from "../kernels.js";

/** It rounds where the SIMD kernel does, so the two agree exactly. */
export function plainSparseProduct(buffer: ArrayBufferLike): Kernels["sparseProduct"] {
  const integers = new Int32Array(buffer);
  const floats = new Float32Array(buffer);
  return (out, table, width, starts, members, weights, lists) => {
    for (let list = 0; list < lists; list++) {
      const sum = out / 4 + list * width;
      floats.fill(0, sum, sum + width);
      for (let at = integers[starts / 4 + list]; at < integers[starts / 4 + list + 1]; at++) {
        const row = table / 4 + integers[members / 4 + at] * width;
        const weight = floats[weights / 4 + at];
        for (let column = 0; column < width; column++) {
          floats[sum + column] += Math.fround(weight * floats[row + column]);
        }
      }
    }
  };
}
