import type { Kernels } from "../kernels.js";
import { PANEL, PRODUCT_PER_BYTE } from "../quantize.js";

export function plainProducts(
  buffer: ArrayBufferLike,
): Pick<Kernels, "dotProducts" | "memberProducts" | "similarityTile"> {
  const bytes = new Uint8ClampedArray(buffer);
  const shorts = new Int16Array(buffer);
  const integers = new Int32Array(buffer);
  const floats = new Float32Array(buffer);
  const integer = (address: number, index: number): number => integers[(address >>> 2) + index];

  function dot(a: number, b: number, depth: number): number {
    let sum = 0;
    for (let k = 0; k < depth; k++) sum += floats[a + k] * floats[b + k];
    return sum;
  }

  return {
    dotProducts(out, left, right, rows, columns, depth) {
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          const a = (left >>> 2) + row * depth;
          const b = (right >>> 2) + column * depth;
          floats[(out >>> 2) + row * columns + column] = dot(a, b, depth);
        }
      }
    },

    memberProducts(out, table, depth, rowMembers, rows, columnMembers, columns) {
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          const a = (table >>> 2) + integer(rowMembers, row) * depth;
          const b = (table >>> 2) + integer(columnMembers, column) * depth;
          floats[(out >>> 2) + row * columns + column] = dot(a, b, depth);
        }
      }
    },

    similarityTile(out, left, panels, rows, columns, depth) {
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          const lane = column % PANEL;
          const a = (left >>> 1) + row * depth;
          const b = (panels >>> 1) + (column - lane) * depth + lane * 2;
          let sum = 0;
          for (let k = 0; k < depth; k += 2) {
            const at = b + k * PANEL;
            sum += shorts[a + k] * shorts[at] + shorts[a + k + 1] * shorts[at + 1];
          }
          bytes[out + row * columns + column] = Math.round(sum / PRODUCT_PER_BYTE);
        }
      }
    },
  };
}
