import { expect, it } from "vitest";
import { bestMatthews, matthews } from "../src/differences/matthews.js";

const flags = (digits: string) => [...digits].map((digit) => digit === "1");

it("equals the formula over the confusion matrix", () => {
  // 6 hits, 3 correct rejections, 1 false alarm and 2 misses.
  const expected = (6 * 3 - 1 * 2) / Math.sqrt(7 * 8 * 4 * 5);
  expect(matthews(flags("001111110001"), flags("111111110000"))).toBeCloseTo(expected, 12);
  expect(matthews(flags("0000"), flags("0101"))).toBe(0);
});

it("finds the threshold that parts the errors, and cannot part equal scores", () => {
  expect(bestMatthews([0.9, 0.2, 0.7, 0.4], flags("0101"))).toBe(1);
  expect(bestMatthews([0.5, 0.5], flags("01"))).toBe(0);
});
