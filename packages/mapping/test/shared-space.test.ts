import { multiplyTransposed } from "@clsts/kernels";
import { expect, it } from "vitest";
import { fitSharedSpace, project } from "../src/internal.js";
import expected from "./fixtures/expected.json";
import {
  diagonalPairs,
  expectClose,
  precision,
  randomVectors,
  rotated,
  toMatrix,
  withCode,
} from "./spaces.js";

const source = toMatrix(expected.source);
const target = toMatrix(expected.target);
const seeded = [{ vectors: source, pairs: diagonalPairs(source.rows) }];

it("gives one language the cosines of scipy's canonical variates, weighted by correlation", () => {
  const space = fitSharedSpace(target, seeded, { dimensions: expected.cca.dimensions, penalty: 0 });
  const cosines = multiplyTransposed(
    project(source, space.languages[0]),
    project(target, space.pivot),
  );
  expectClose(cosines, toMatrix(expected.cca.cosines));
});

it("aligns two languages that were each paired only with the pivot", () => {
  const pivot = randomVectors(300, 16, 1);
  const languages = [2, 3].map((seed) => ({
    vectors: rotated(pivot, seed, 0.05),
    pairs: diagonalPairs(100),
  }));
  const space = fitSharedSpace(pivot, languages, { dimensions: 12 });
  const [first, second] = languages.map(({ vectors }, index) =>
    project(vectors, space.languages[index]),
  );
  expect(precision(first, second)).toBe(1);
});

it.each([0, 2.5, 6])("refuses %d dimensions for a pivot of 5", (dimensions) => {
  expect(() => fitSharedSpace(target, seeded, { dimensions })).toThrow(
    withCode("CLSTS_DIMENSION_MISMATCH"),
  );
});

it("refuses a pivot alone", () => {
  expect(() => fitSharedSpace(target, [])).toThrow(withCode("CLSTS_TOO_FEW_PAIRS"));
});
