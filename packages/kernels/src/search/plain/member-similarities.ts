import { PANEL, PRODUCT_PER_BYTE, roundUp } from "../../quantize.js";
import type { SearchKernels } from "../kernels.js";

export function plainMemberSimilarities(
  buffer: ArrayBufferLike,
): SearchKernels["memberSimilarities"] {
  const bytes = new Uint8ClampedArray(buffer);
  const shorts = new Int16Array(buffer);
  const integers = new Int32Array(buffer);
  return (out, table, depth, members, rows, panels, columns) => {
    const width = roundUp(columns, PANEL);
    bytes.fill(0, out, out + rows * width);
    for (let row = 0; row < rows; row++) {
      const a = (table >>> 1) + integers[(members >>> 2) + row] * depth;
      for (let column = 0; column < columns; column++) {
        const lane = column % PANEL;
        const b = (panels >>> 1) + (column - lane) * depth + lane * 2;
        let sum = 0;
        for (let k = 0; k < depth; k++)
          sum += shorts[a + k] * shorts[b + (k & ~1) * PANEL + (k & 1)];
        bytes[out + row * width + column] = Math.round(sum / PRODUCT_PER_BYTE);
      }
    }
  };
}
