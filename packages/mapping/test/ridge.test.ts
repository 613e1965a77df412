import { multiply } from "@clsts/kernels";
import { expect, it } from "vitest";
import { pairMoments } from "../src/methods/moments.js";
import { fitRidge } from "../src/methods/ridge.js";
import expected from "./fixtures/expected.json";
import {
  diagonalPairs,
  expectClose,
  fromRows,
  randomVectors,
  rotated,
  toMatrix,
  withCode,
} from "./spaces.js";

const source = toMatrix(expected.source);
const target = toMatrix(expected.target);

it("equals scikit-learn's weighted ridge regression between spaces of different dimensions", () => {
  const pairs = expected.weights.map((weight, row) => ({ source: row, target: row, weight }));
  const map = fitRidge(pairMoments({ source, target, pairs }), expected.ridge.penalty);
  expectClose(map, toMatrix(expected.ridge.map));
});

it("recovers a planted rotation from more pairs than one block holds", () => {
  const words = randomVectors(5000, 8, 1);
  const turned = rotated(words, 2);
  const moments = pairMoments({ source: words, target: turned, pairs: diagonalPairs(5000) });
  expectClose(multiply(words, fitRidge(moments, 0)), turned);
});

it("refuses pairs that do not determine the map", () => {
  const moments = pairMoments({ source: fromRows([1, 0]), target, pairs: diagonalPairs(1) });
  expect(() => fitRidge(moments, 0)).toThrow(withCode("CLSTS_TOO_FEW_PAIRS"));
});
