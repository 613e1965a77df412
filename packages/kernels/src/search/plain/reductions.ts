import type { SearchKernels } from "../kernels.js";

export function plainReductions(
  buffer: ArrayBufferLike,
): Pick<SearchKernels, "maxima" | "weightedSums"> {
  const bytes = new Uint8ClampedArray(buffer);
  const shorts = new Int16Array(buffer);
  const integers = new Int32Array(buffer);
  const integer = (address: number, index: number): number => integers[(address >>> 2) + index];

  return {
    maxima(out, table, width, starts, members, lists) {
      for (let list = 0; list < lists; list++) {
        const best = out + list * width;
        bytes.fill(0, best, best + width);
        for (let at = integer(starts, list); at < integer(starts, list + 1); at++) {
          const row = table + integer(members, at) * width;
          for (let column = 0; column < width; column++) {
            if (bytes[row + column] > bytes[best + column]) {
              bytes[best + column] = bytes[row + column];
            }
          }
        }
      }
    },

    weightedSums(out, table, width, starts, members, weights, lists) {
      for (let list = 0; list < lists; list++) {
        const sums = (out >>> 2) + list * width;
        integers.fill(0, sums, sums + width);
        for (let at = integer(starts, list); at < integer(starts, list + 1); at++) {
          const row = table + integer(members, at) * width;
          const weight = shorts[(weights >>> 1) + at];
          for (let column = 0; column < width; column++) {
            integers[sums + column] += weight * bytes[row + column];
          }
        }
      }
    },
  };
}
