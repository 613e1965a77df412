import type { Kernels } from "./kernels.js";
import { plainAssign } from "./plain-assign.js";
import { plainGathers } from "./plain-gather.js";
import { plainShortlist } from "./plain-shortlist.js";
import { plainSparseProduct } from "./plain-sparse-product.js";
import { plainTransport } from "./plain-transport.js";
import { PANEL, PRODUCT_PER_BYTE } from "./quantize.js";

/** The kernels in plain TypeScript: the definition of each, and the fallback without SIMD. */
export function plainKernels(buffer: ArrayBufferLike): Kernels {
  const bytes = new Uint8ClampedArray(buffer);
  const shorts = new Int16Array(buffer);
  const integers = new Int32Array(buffer);
  const floats = new Float32Array(buffer);
  const short = (address: number, index: number): number => shorts[(address >>> 1) + index];
  const integer = (address: number, index: number): number => integers[(address >>> 2) + index];

  function dot(a: number, b: number, depth: number): number {
    let sum = 0;
    for (let k = 0; k < depth; k++) sum += floats[a + k] * floats[b + k];
    return sum;
  }

  return {
    ...plainGathers(buffer),
    ...plainShortlist(buffer),
    ...plainTransport(buffer),
    assign: plainAssign(buffer),
    sparseProduct: plainSparseProduct(buffer),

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
          const weight = short(weights, at);
          for (let column = 0; column < width; column++) {
            integers[sums + column] += weight * bytes[row + column];
          }
        }
      }
    },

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

    keepRowBest(best, k, tile, rows, columns, firstIndex) {
      for (let row = 0; row < rows; row++) {
        const first = (best >>> 2) + row * k * 2;
        const end = first + k * 2;
        for (let column = 0; column < columns; column++) {
          const value = integer(tile, row * PANEL + column);
          let entry = end;
          while (entry > first && integers[entry - 2] < value) entry -= 2;
          if (entry === end) continue;
          integers.copyWithin(entry + 2, entry, end - 2);
          integers[entry] = value;
          integers[entry + 1] = firstIndex + column;
        }
      }
    },

    keepColumnBest(best, tile, rows) {
      for (let cell = 0; cell < rows * PANEL; cell++) {
        let value = integer(tile, cell);
        for (let rank = 0; rank < 4; rank++) {
          const at = (best >>> 2) + rank * PANEL + (cell % PANEL);
          const held = integers[at];
          if (value <= held) continue;
          integers[at] = value;
          value = held;
        }
      }
    },
  };
}
