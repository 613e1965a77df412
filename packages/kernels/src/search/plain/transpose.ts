import type { SearchKernels } from "../kernels.js";

export function plainTranspose(buffer: ArrayBufferLike): SearchKernels["transposeBytes"] {
  const bytes = new Uint8Array(buffer);
  return (out, table, rows, columns) => {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        bytes[out + column * rows + row] = bytes[table + row * columns + column];
      }
    }
  };
}
