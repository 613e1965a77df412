import type { Kernels } from "./kernels.js";
import { PANEL, SCALE } from "./quantize.js";

/** Adding this rounds a float32 to a whole number, with ties to even. */
const ROUNDER = 1.5 * 2 ** 23;

type Gather = Kernels["gatherRows"];

export function plainGathers(
  buffer: ArrayBufferLike,
): Pick<Kernels, "gatherFloats" | "gatherRows" | "gatherPanels"> {
  const shorts = new Int16Array(buffer);
  const integers = new Int32Array(buffer);
  const floats = new Float32Array(buffer);
  const rowAt = (table: number, depth: number, members: number, index: number): Float32Array => {
    const start = (table >>> 2) + integers[(members >>> 2) + index] * depth;
    return floats.subarray(start, start + depth);
  };
  const quantize = (value: number): number =>
    Math.fround(Math.fround(value * Math.fround(SCALE)) + ROUNDER) - ROUNDER;

  const gatherFloats: Gather = (out, table, depth, members, count) => {
    for (let row = 0; row < count; row++) {
      floats.set(rowAt(table, depth, members, row), (out >>> 2) + row * depth);
    }
  };

  const gatherRows: Gather = (out, table, depth, members, count) => {
    for (let row = 0; row < count; row++) {
      const vector = rowAt(table, depth, members, row);
      for (let k = 0; k < depth; k++) shorts[(out >>> 1) + row * depth + k] = quantize(vector[k]);
    }
  };

  const gatherPanels: Gather = (out, table, depth, members, count) => {
    for (let column = 0; column < count || column % PANEL > 0; column++) {
      const vector = column < count ? rowAt(table, depth, members, column) : undefined;
      const lane = column % PANEL;
      const first = (out >>> 1) + (column - lane) * depth + lane * 2;
      for (let k = 0; k < depth; k++) {
        shorts[first + (k & ~1) * PANEL + (k & 1)] = vector ? quantize(vector[k]) : 0;
      }
    }
  };

  return { gatherFloats, gatherRows, gatherPanels };
}
