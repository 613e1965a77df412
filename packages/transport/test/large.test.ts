import { assign } from "@clsts/assignment";
import fc from "fast-check";
import { expect, test } from "vitest";
import { exactCost } from "../src/index.js";

const SIDE = 110;

test.each([1, 2, 3])(
  "a large tied problem with forbidden cells costs what its assignment does (seed %i)",
  (seed) => {
    const values = fc.sample(fc.noBias(fc.integer({ min: 0, max: 300 })), {
      seed,
      numRuns: SIDE ** 2,
    });
    const data = Float64Array.from(values, (value) => (value > 240 ? Infinity : value));
    const costs = { rows: SIDE, columns: SIDE, data };
    expect(exactCost(costs) * SIDE).toBeCloseTo(assign(costs).total, 8);
  },
);

test("weights given by position are refused, not ignored", () => {
  expect(() => exactCost([[0, 1]], [1], [0.1, 0.9])).toThrow("Give the weights by name");
});

test.each([
  [300, 200],
  [3, 4000],
])("on a line, %i × %i weighted points cost what the monotone plan does", (rows, columns) => {
  const draw = (count: number, seed: number) =>
    fc.sample(fc.noBias(fc.integer({ min: 1, max: 10_000 })), { seed, numRuns: count });
  const [from, to] = [draw(rows, 1), draw(columns, 2)];
  const [source, target] = [draw(rows, 3), draw(columns, 4)].map((weights) => {
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight) => weight / total);
  });
  const [left, right] = [
    from.map((place, at) => ({ place, mass: source[at] })),
    to.map((place, at) => ({ place, mass: target[at] })),
  ].map((points) => points.sort((a, b) => a.place - b.place));
  let expected = 0;
  while (left.length > 0 && right.length > 0) {
    const moved = Math.min(left[0].mass, right[0].mass);
    expected += moved * (left[0].place - right[0].place) ** 2;
    for (const side of [left, right]) {
      side[0].mass -= moved;
      if (side[0].mass === 0) side.shift();
    }
  }
  const costs = from.map((a) => to.map((b) => (a - b) ** 2));
  expect(exactCost(costs, { source, target }) / expected).toBeCloseTo(1, 9);
});
