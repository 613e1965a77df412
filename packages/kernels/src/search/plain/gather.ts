import type { Address } from "../../kernels.js";
import { PANEL, roundUp, SCALE, writePanels, writeRows } from "../../quantize.js";
import type { SearchKernels } from "../kernels.js";

/** Adding this rounds a float32 to a whole number, with ties to even. */
const ROUNDER = 1.5 * 2 ** 23;

/** Rounds where the SIMD kernels do, which can be 1 away from rounding in float64. */
function quantizeInFloat32(value: number): number {
  return Math.fround(Math.fround(value * Math.fround(SCALE)) + ROUNDER) - ROUNDER;
}

export function plainGathers(
  buffer: ArrayBufferLike,
): Pick<SearchKernels, "gatherRows" | "gatherPanels"> {
  const rowsAt = (table: Address, depth: number, members: Address, count: number) =>
    Array.from(
      new Int32Array(buffer, members, count),
      (row) => new Float32Array(buffer, table + row * depth * 4, depth),
    );

  return {
    gatherRows(out, table, depth, members, count) {
      const rows = new Int16Array(buffer, out, count * depth);
      writeRows(rows, rowsAt(table, depth, members, count), depth, quantizeInFloat32);
    },

    gatherPanels(out, table, depth, members, count) {
      const panels = new Int16Array(buffer, out, roundUp(count, PANEL) * depth);
      writePanels(panels, rowsAt(table, depth, members, count), depth, quantizeInFloat32);
    },
  };
}
