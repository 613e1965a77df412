import { createMatrix, type Matrix, multiply, transpose } from "@clsts/kernels";
import { expect, test } from "vitest";
import { fitProcrustes } from "../src/methods/procrustes.js";
import { seededRandom } from "../src/random.js";
import { trainAdversarially } from "../src/self-learning/adversarial-training.js";
import { createDiscriminator } from "../src/self-learning/discriminator.js";
import { polarFactor } from "../src/self-learning/polar.js";
import { standardize } from "../src/unit-vectors.js";
import { expectClose, fromRows, randomVectors } from "./spaces.js";

test.each([
  [7, 7],
  [5, 9],
  [9, 5],
])("the polar iteration gives the rotation that the SVD gives, for %i by %i", (rows, columns) => {
  const cross = multiply(transpose(randomVectors(40, rows, 1)), randomVectors(40, columns, 2));
  expectClose(polarFactor(cross), fitProcrustes({ cross }));
});

test("the polar iteration maps what the pairs leave open to zero", () => {
  expectClose(polarFactor(fromRows([0, 3], [0, 0])), fromRows([0, 1], [0, 0]));
  expectClose(polarFactor(createMatrix(2, 2)), createMatrix(2, 2));
});

test("the discriminator's gradient is the slope of its logit", () => {
  const point = [0.3, -0.7, 1.1];
  const nudged = point.map((_, axis) => point.map((value, at) => value + (at === axis ? 1e-3 : 0)));
  const judge = createDiscriminator(3, seededRandom(1));
  const { chances, gradients } = judge(fromRows(point, ...nudged), new Float32Array(4));
  const [logit, ...moved] = Array.from(chances, (chance) => Math.log(chance / (1 - chance)));
  for (const [axis, value] of moved.entries()) {
    expect((value - logit) / 1e-3).toBeCloseTo(gradients.data[axis], 3);
  }
});

test("adversarial training alone turns a rotation that is 35 degrees off into place", () => {
  const round = randomVectors(300, 4, 1);
  const data = round.data.map((value, at) => Math.exp(3 * value) * 0.7 ** (at % 4));
  const words = standardize({ ...round, data });
  const [cos, sin] = [Math.cos(0.61), Math.sin(0.61)];
  const start = fromRows([cos, sin, 0, 0], [-sin, cos, 0, 0], [0, 0, cos, sin], [0, 0, -sin, cos]);
  const meanCosine = ({ data: turned }: Matrix) =>
    turned.reduce((sum, value, at) => sum + value * words.data[at], 0) / words.rows;
  const map = trainAdversarially(words, words, start, { steps: 400, random: seededRandom(1) });
  expect(meanCosine(multiply(words, start))).toBeLessThan(0.83);
  expect(meanCosine(multiply(words, map))).toBeGreaterThan(0.98);
});
