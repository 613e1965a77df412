import { it } from "vitest";
import { normalizeRows, standardize } from "../src/unit-vectors.js";
import expected from "./fixtures/expected.json";
import { expectClose, fromRows, toMatrix } from "./spaces.js";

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
