import { expect, it } from "vitest";
import { normalizeRows, project, standardize } from "../src/internal.js";
import expected from "./fixtures/expected.json";
import { expectClose, fromRows, toMatrix, withCode } from "./spaces.js";

it("standardises as scikit-learn does", () => {
  expectClose(standardize(toMatrix(expected.raw)), toMatrix(expected.source));
});

it("keeps a zero row out of the mean", () => {
  const half = Math.SQRT1_2;
  expectClose(
    standardize(fromRows([2, 0], [0, 0], [0, 5])),
    fromRows([half, -half], [0, 0], [-half, half]),
  );
});

it("normalises a row that is not finite to zero", () => {
  expectClose(normalizeRows(fromRows([3, 4], [Number.NaN, 1])), fromRows([0.6, 0.8], [0, 0]));
});

it("refuses to project through a map of other dimensions", () => {
  expect(() => project(fromRows([1, 2, 3]), fromRows([1], [2]))).toThrow(
    withCode("CLSTS_DIMENSION_MISMATCH"),
  );
});
