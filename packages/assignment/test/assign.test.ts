import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Assignment, assign, type Costs, createWorkspace } from "../src/index.js";
import scipy from "./fixtures/scipy.json" with { type: "json" };
import { seededMatrix } from "./matrices.js";

function matrices(cell: fc.Arbitrary<number>): fc.Arbitrary<number[][]> {
  const side = fc.integer({ min: 1, max: 6 });
  const exactly = (length: number) => ({ minLength: length, maxLength: length });
  return fc
    .tuple(side, side)
    .chain(([rows, columns]) => fc.array(fc.array(cell, exactly(columns)), exactly(rows)));
}

/** The least total of `sign × costs` over every assignment; Infinity if there is none. */
function bruteForce(costs: number[][], sign: number): number {
  if (costs.length > costs[0].length) {
    const transposed = costs[0].map((_, column) => costs.map((row) => row[column]));
    return bruteForce(transposed, sign);
  }
  const from = (row: number, used: number[]): number => {
    if (row === costs.length) return 0;
    const totals = costs[row].map((cost, column) =>
      used.includes(column) || !Number.isFinite(cost)
        ? Infinity
        : sign * cost + from(row + 1, [...used, column]),
    );
    return Math.min(...totals);
  };
  return from(0, []);
}

function expectConsistent(costs: number[][], { total, columnOfRow, rowOfColumn }: Assignment) {
  expect([columnOfRow.length, rowOfColumn.length]).toEqual([costs.length, costs[0].length]);
  const pairs = [...columnOfRow.entries()].filter(([, column]) => column >= 0);
  expect(pairs).toHaveLength(Math.min(costs.length, costs[0].length));
  expect(rowOfColumn.filter((row) => row >= 0)).toHaveLength(pairs.length);
  for (const [row, column] of pairs) expect(rowOfColumn[column]).toBe(row);
  expect(total).toBe(pairs.reduce((sum, [row, column]) => sum + costs[row][column], 0));
}

function failure(code: string, message: RegExp) {
  return expect.objectContaining({ code, message: expect.stringMatching(message) });
}

describe("assign", () => {
  const digit = fc.integer({ min: 1, max: 9 });
  it.each([
    ["mixed signs", fc.integer({ min: -1000, max: 1000 })],
    ["heavy ties", fc.integer({ min: 0, max: 2 })],
    ["forbidden cells", fc.oneof(digit, fc.constantFrom(Infinity, -Infinity))],
    [
      "costs from 1e-9 to 1e32",
      fc.tuple(digit, fc.constantFrom(1e-9, 1e-9, 1, 1e32)).map(([size, scale]) => size * scale),
    ],
    ["every magnitude between those", fc.integer({ min: -9, max: 32 }).map((power) => 10 ** power)],
  ])("equals brute force with %s", (_, cell) => {
    const workspace = createWorkspace();
    const property = fc.property(matrices(cell), fc.boolean(), (costs, maximize) => {
      const sign = maximize ? -1 : 1;
      const best = bruteForce(costs, sign);
      const run = () => assign(costs, { maximize, workspace });
      if (best === Infinity) {
        expect(run).toThrow(failure("CLSTS_INFEASIBLE", /infeasible/));
        return;
      }
      const result = run();
      expectConsistent(costs, result);
      expect(Math.abs(sign * result.total - best)).toBeLessThanOrEqual(1e-14 * Math.abs(best));
    });
    fc.assert(property, { numRuns: 500 });
  });

  it.each(scipy)("equals scipy on $kind costs of $rows × $columns", (recipe) => {
    const costs = seededMatrix(recipe);
    expect(assign(costs).total).toBeCloseTo(recipe.least, 7);
    expect(assign(costs, { maximize: true }).total).toBeCloseTo(recipe.most, 7);
  });

  it("ends when three rows could outbid each other for two columns 1e18 times", () => {
    const costs = [1, 2, 3].map((row) => [0, row * 1e-9, 1e9 + row]);
    expect([...assign(costs).columnOfRow]).toEqual([2, 1, 0]);
  });

  it("gives ties to the lower index", () => {
    const costs = { rows: 4, columns: 3, data: new Float32Array(12) };
    expect([...assign(costs).columnOfRow]).toEqual([0, 1, 2, -1]);
  });

  it("matches nothing in an empty matrix", () => {
    expect(assign([]).total).toBe(0);
    expect([...assign([[], []]).columnOfRow]).toEqual([-1, -1]);
    const noRows = { rows: 0, columns: 2, data: new Float64Array() };
    expect([...assign(noRows).rowOfColumn]).toEqual([-1, -1]);
  });

  it("returns the same arrays each time from one workspace", () => {
    const workspace = createWorkspace();
    assign([[1, 2, 3]], { workspace });
    const { rowOfColumn } = assign([[1, 2]], { workspace });
    expect(assign([[2, 1]], { workspace }).rowOfColumn).toBe(rowOfColumn);
  });

  it.each<[string, unknown, RegExp]>([
    ["NaN", [[1], [Number.NaN]], /row 1, column 0 .* is NaN/],
    ["undefined", [[1, undefined]], /row 0, column 1 .* is undefined/],
    ["null", [[1, null]], /row 0, column 1 .* is null/],
    ["a string", [["1"]], /row 0, column 0 .* is the string "1"/],
    ["a cost that could overflow", [[1e308]], /row 0, column 0 .* is 1e\+308/],
    ["a short row", [[1, 2], [3]], /ragged at row 1, column 1/],
    ["a long row", [[1], [2, 3]], /ragged at row 1, column 1/],
    ["a flat array", [1, 2], /Row 0 .* not an array/],
    ["short data", { rows: 2, columns: 2, data: new Float32Array(3) }, /row 1, column 1/],
    ["a typed NaN", { rows: 1, columns: 2, data: Float32Array.of(1, Number.NaN) }, /is NaN/],
    [
      "huge costs that cancel",
      { rows: 1, columns: 2, data: Float64Array.of(1e308, -1e308) },
      /1e\+308/,
    ],
    ["no matrix", null, /array of rows/],
  ])("names the fault in %s", (_, costs, message) => {
    expect(() => assign(costs as Costs)).toThrow(failure("CLSTS_INVALID_COSTS", message));
  });

  it("refuses a huge matrix before allocating", () => {
    const costs = { rows: 1e6, columns: 1e6, data: new Float32Array() };
    expect(() => assign(costs)).toThrow(failure("CLSTS_TOO_LARGE", /limit/));
  });
});
