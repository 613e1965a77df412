import { expect, it } from "vitest";
import { normalizeRows, pullTowardTranslations } from "../src/internal.js";
import { diagonalPairs, expectClose, fromRows, withCode } from "./spaces.js";

const source = fromRows([1, 0], [0, -1]);
const target = fromRows([0, 1], [0.6, -0.8]);

it("moves a paired word by the given strength and leaves the others", () => {
  const pulled = pullTowardTranslations(
    { source, target, pairs: diagonalPairs(1) },
    { strength: 0.75 },
  );
  expectClose(pulled, fromRows([0.8, 0.6], [0, -1]));
});

it("shares the pull by weight times exp(cosine / temperature)", () => {
  const pairs = [
    { source: 0, target: 0, weight: 3 },
    { source: 0, target: 1 },
  ];
  const near = Math.E / (3 + Math.E);
  const pulled = pullTowardTranslations({ source, target, pairs }, { temperature: 0.6 });
  expectClose(pulled, normalizeRows(fromRows([1 + 0.6 * near, 1 - near - 0.8 * near], [0, -1])));
});

it("refuses sides of different dimensions", () => {
  const spaces = { source, target: fromRows([1, 0, 0]), pairs: diagonalPairs(1) };
  expect(() => pullTowardTranslations(spaces)).toThrow(withCode("CLSTS_DIMENSION_MISMATCH"));
});
