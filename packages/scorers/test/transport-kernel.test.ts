import { createArena, openTransportKernels, SOLVER_ROOM } from "@clsts/kernels/internal";
import { exactCost } from "@clsts/transport";
import fc from "fast-check";
import { expect, test } from "vitest";
import { plainTransport } from "../../kernels/src/transport/plain.js";

function solverOf(simd: boolean) {
  const { buffer, memory } = createArena(2 ** 18, { simd });
  const kernels = simd ? openTransportKernels(memory) : plainTransport(buffer);
  const [rowsAt, columnsAt, tableAt] = [0, 512, 1024].map((offset) => SOLVER_ROOM * 4 + offset);
  return (costs: Float32Array, rows: number[], columns: number[]): number => {
    new Float32Array(buffer, tableAt).set(costs);
    new Int32Array(buffer, rowsAt).set(rows);
    new Int32Array(buffer, columnsAt).set(columns);
    return kernels.transport(0, tableAt, rowsAt, rows.length, columnsAt, columns.length);
  };
}

const [withSimd, withTwin] = [true, false].map(solverOf);
const counts = fc
  .tuple(fc.constantFrom(3, 12, 40, 128), fc.constantFrom(1, 8))
  .chain(([maxLength, max]) =>
    fc.array(fc.integer({ min: 1, max }), { minLength: 1, maxLength, size: "max" }),
  );
const shares = (list: number[]) => list.map((count) => count / list.reduce((a, b) => a + b));

test.each([1, 4, 1e9])(
  "the kernel finds the general solver's cost, on %d steps of cost",
  (levels) => {
    const steps = fc.sample(fc.noBias(fc.nat(levels)), { seed: 1, numRuns: 128 * 128 });
    const cells = Float32Array.from(steps, (step) => (2 * step) / levels);
    const largest = new Array<number>(128).fill(8);
    const check = (rows: number[], columns: number[]) => {
      const data = cells.subarray(0, rows.length * columns.length);
      const costs = { rows: rows.length, columns: columns.length, data };
      const found = withSimd(data, rows, columns);
      expect(found).toBeCloseTo(
        exactCost(costs, { source: shares(rows), target: shares(columns) }),
        6,
      );
      expect(withTwin(data, rows, columns)).toBeCloseTo(found, 9);
    };
    fc.assert(fc.property(counts, counts, check), { examples: [[largest, largest]] });
  },
);

test.each([Number.NaN, -1, 3])("a cost of %d gives no answer", (cost) => {
  for (const solve of [withSimd, withTwin])
    expect(solve(Float32Array.of(1, cost), [1], [1, 1])).toBeNaN();
});
