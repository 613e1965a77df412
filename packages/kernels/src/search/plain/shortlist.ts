import type { SearchKernels } from "../kernels.js";

export function plainShortlist(
  buffer: ArrayBufferLike,
): Pick<SearchKernels, "selectHighest" | "addBonuses" | "associations"> {
  const bytes = new Uint8Array(buffer);
  const shorts = new Int16Array(buffer);
  const integers = new Int32Array(buffer);

  return {
    selectHighest(out, from, length, k) {
      const counts = new Int32Array(256);
      for (let at = 0; at < length; at++) counts[bytes[from + at]]++;
      let least = 255;
      for (let found = counts[least]; least > 1 && found < k; ) found += counts[--least];
      let found = 0;
      for (let at = 0; at < length; at++) {
        if (bytes[from + at] >= least) integers[(out >>> 2) + found++] = at;
      }
      return found;
    },

    addBonuses(out, from, classes, bonuses, length) {
      for (let at = 0; at < length; at++) {
        const bonus = bytes[bonuses + bytes[classes + at]];
        bytes[out + at] = bonus && Math.min(255, bytes[from + at] + bonus);
      }
    },

    associations(out, table, width, starts, members, weights, lists, columnWeights) {
      const bestOfColumn = new Uint8Array(width);
      for (let list = 0; list < lists; list++) {
        const end = integers[(starts >>> 2) + list + 1];
        let sum = 0;
        bestOfColumn.fill(0);
        for (let at = integers[(starts >>> 2) + list]; at < end; at++) {
          const row = table + integers[(members >>> 2) + at] * width;
          let bestOfRow = 0;
          for (let column = 0; column < width; column++) {
            bestOfRow = Math.max(bestOfRow, bytes[row + column]);
            bestOfColumn[column] = Math.max(bestOfColumn[column], bytes[row + column]);
          }
          sum += bestOfRow * shorts[(weights >>> 1) + at];
        }
        integers[(out >>> 2) + 2 * list + 1] = sum;
        sum = 0;
        for (let column = 0; column < width; column++) {
          sum += bestOfColumn[column] * shorts[(columnWeights >>> 1) + column];
        }
        integers[(out >>> 2) + 2 * list] = sum;
      }
    },
  };
}
