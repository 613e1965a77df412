import { expect, test } from "vitest";
import { ratioAfterStartUp } from "../src/benchmarks/growth.js";

test.each([0, 0.3, 50])("linear work has a ratio of ten after a start-up of %d", (startUp) => {
  const seconds = [200, 1000, 10_000].map((items) => startUp + items / 700);
  expect(ratioAfterStartUp(seconds, 0.2)).toBeCloseTo(10, 9);
});

test("start-up does not hide quadratic work", () => {
  const seconds = [10, 1000, 10_000].map((items) => 50 + (items / 1000) ** 2);
  expect(ratioAfterStartUp(seconds, 0.01)).toBeCloseTo(99, 0);
});
