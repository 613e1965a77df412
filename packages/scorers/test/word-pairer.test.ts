import { assign } from "@clsts/assignment";
import { createArena, SOLVER_ROOM } from "@clsts/kernels/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { WordPairer } from "../src/internal.js";

const SIDE = 40;

function pairerOf(simd: boolean) {
  const { buffer, kernels } = createArena(2 ** 17, { simd });
  const pairer = new WordPairer(kernels, new Int32Array(buffer, 0, SOLVER_ROOM));
  const [rowsAt, columnsAt, tableAt] = [0, 1024, 2048].map((offset) => SOLVER_ROOM * 4 + offset);
  return (table: Float32Array, rows: number[], columns: number[]): number[] => {
    new Float32Array(buffer, tableAt).set(table);
    new Int32Array(buffer, rowsAt).set(rows);
    new Int32Array(buffer, columnsAt).set(columns);
    const own = { members: rowsAt, count: rows.length };
    const other = { members: columnsAt, count: columns.length };
    return [...pairer.pair(tableAt, SIDE, own, other).subarray(0, rows.length)];
  };
}

const [withSimd, withTwin] = [true, false].map(pairerOf);
const words = fc
  .constantFrom(4, 17, 40, 140)
  .chain((maxLength) => fc.array(fc.nat(SIDE - 1), { minLength: 1, maxLength, size: "max" }));

/** Cells from -1 to 1 on `levels` steps. Few levels make many ties. */
function tableOf(seed: number, levels: number): Float32Array {
  const steps = fc.sample(fc.noBias(fc.nat(levels)), { seed, numRuns: SIDE * SIDE });
  return Float32Array.from(steps, (step) => (2 * step) / levels - 1);
}

test.each([
  ["two values", 1, 1],
  ["five values", 4, 1],
  ["distinct values", 1e9, 1],
  ["values that are no cosines", 1e9, 50],
])("pairing %s reaches the optimum, and ties fall alike without SIMD", (_, levels, scale) => {
  const tables = [1, 2, 3].map((seed) => tableOf(seed, levels).map((cell) => cell * scale));
  fc.assert(
    fc.property(fc.constantFrom(...tables), words, words, (table, rows, columns) => {
      const data = Float32Array.from(
        rows.flatMap((row) => columns.map((column) => table[row * SIDE + column])),
      );
      const best = assign({ rows: rows.length, columns: columns.length, data }, { maximize: true });
      const found = withSimd(table, rows, columns);
      const cells = found.flatMap((at, row) => (at < 0 ? [] : data[row * columns.length + at]));
      expect(cells).toHaveLength(Math.min(rows.length, columns.length));
      expect(new Set(found.filter((at) => at >= 0)).size).toBe(cells.length);
      expect(cells.reduce((sum, cell) => sum + cell)).toBeCloseTo(best.total, 6);
      expect(withTwin(table, rows, columns)).toEqual(found);
    }),
  );
});

test("a similarity that is not a number is refused", () => {
  for (const pair of [withSimd, withTwin]) {
    expect(() => pair(Float32Array.of(0, Number.NaN), [0], [0, 1])).toThrow(/NaN/);
  }
});
