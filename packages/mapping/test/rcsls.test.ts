import { type Matrix, multiply, multiplyTransposed, transpose } from "@clsts/kernels";
import { expect, test } from "vitest";
import { pairMoments } from "../src/methods/moments.js";
import { fitProcrustes } from "../src/methods/procrustes.js";
import { fitRcsls, rcslsObjective } from "../src/methods/rcsls.js";
import { rowOf } from "../src/rows.js";
import { project, standardize } from "../src/unit-vectors.js";
import { diagonalPairs, precision, randomVectors, rotated } from "./spaces.js";

const SOURCE = randomVectors(150, 7, 1);
const SPACES = {
  source: SOURCE,
  target: randomVectors(120, 5, 2),
  pairs: [...diagonalPairs(60), { source: 3, target: 90, weight: 4 }],
};
const MAP = randomVectors(7, 5, 3);

/** Equation 4 of Joulin et al. (2018), term by term. */
function plainLoss(map: Matrix, { source, target, pairs } = SPACES): number {
  const products = multiplyTransposed(multiply(source, map), target);
  const crowding = (table: Matrix, row: number) =>
    rowOf(table, row)
      .slice()
      .sort()
      .slice(-10)
      .reduce((sum, product) => sum + product / 10, 0);
  const reversed = transpose(products);
  let [loss, total] = [0, 0];
  for (const { source: x, target: y, weight = 1 } of pairs) {
    loss += weight * (crowding(products, x) + crowding(reversed, y) - 2 * rowOf(products, x)[y]);
    total += weight;
  }
  return loss / total;
}

test("the loss is that of the paper's formula", () => {
  expect(rcslsObjective(SPACES)(MAP).loss).toBeCloseTo(plainLoss(MAP), 3);
});

test("the gradient agrees with finite differences of the formula", () => {
  const step = 1e-3;
  const lossAt = (index: number, shift: number) =>
    plainLoss({
      ...MAP,
      data: MAP.data.map((value, at) => (at === index ? value + shift : value)),
    });
  for (const [index, slope] of rcslsObjective(SPACES)(MAP).gradient.data.entries()) {
    expect(slope).toBeCloseTo((lossAt(index, step) - lossAt(index, -step)) / (2 * step), 2);
  }
});

test("the fit lowers the loss of Procrustes, and recovers a noisy rotation", () => {
  const source = randomVectors(200, 16, 4);
  const spaces = {
    source,
    target: standardize(rotated(source, 5, 0.2)),
    pairs: diagonalPairs(120),
  };
  const map = fitRcsls(spaces);
  expect(plainLoss(map, spaces)).toBeLessThan(
    plainLoss(fitProcrustes(pairMoments(spaces)), spaces),
  );
  expect(precision(project(source, map), spaces.target)).toBeGreaterThan(0.95);
});
