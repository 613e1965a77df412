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
