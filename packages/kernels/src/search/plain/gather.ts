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
): Pick<SearchKernels, "gatherRows" | "quantizeRows" | "gatherPanels"> {
  const rowsAt = (table: Address, depth: number, members: Address, count: number) =>
    Array.from(
      new Int32Array(buffer, members, count),
      (row) => new Float32Array(buffer, table + row * depth * 4, depth),
    );

  const gatherRows: SearchKernels["gatherRows"] = (out, table, depth, members, count) => {
    const rows = new Int16Array(count * depth);
    writeRows(rows, rowsAt(table, depth, members, count), depth, quantizeInFloat32);
    new Int16Array(buffer, out, rows.length).set(rows);
  };
  const bytes = new Uint8Array(buffer);

  return {
    gatherRows,

    quantizeRows(out, done, table, depth, members, count) {
      for (const [at, row] of new Int32Array(buffer, members, count).entries()) {
        if (!bytes[done + row])
          gatherRows(out + row * depth * 2, table, depth, members + at * 4, 1);
        bytes[done + row] = 1;
      }
    },

    gatherPanels(out, table, depth, members, count) {
      const panels = new Int16Array(buffer, out, roundUp(count, PANEL) * depth);
      writePanels(panels, rowsAt(table, depth, members, count), depth, quantizeInFloat32);
    },
  };
}
