import type { Kernels } from "../kernels.js";
import { PANEL } from "../quantize.js";

export function plainTopK(
  buffer: ArrayBufferLike,
): Pick<Kernels, "keepRowBest" | "keepColumnBest"> {
  const integers = new Int32Array(buffer);
  const integer = (address: number, index: number): number => integers[(address >>> 2) + index];

  return {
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
