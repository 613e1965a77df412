import type { Kernels } from "../kernels.js";

export function plainTransposes(
  buffer: ArrayBufferLike,
): Pick<Kernels, "transposeBytes" | "addTransposed"> {
  const bytes = new Uint8ClampedArray(buffer);
  const integers = new Int32Array(buffer);
  const integer = (address: number, index: number): number => integers[(address >>> 2) + index];

  return {
    transposeBytes(out, table, rows, columns) {
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          bytes[out + column * rows + row] = bytes[table + row * columns + column];
        }
      }
    },

    addTransposed(out, table, rows, columns) {
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          integers[(out >>> 2) + column * rows + row] += integer(table, row * columns + column);
        }
      }
    },
  };
}
