import {
  createMatrix,
  type Matrix,
  multiply,
  multiplyTransposed,
  topK,
  transpose,
} from "@clsts/kernels";
import { dot } from "@clsts/kernels/internal";
import type { WordPair } from "../pairs.js";
import { rowOf } from "../rows.js";

export const GROMOV_STEPS = 40;
/** The gains' spread over the regularisation, in the first step and in the last. */
const FIRST_SHARPNESS = 1;
const LAST_SHARPNESS = 4;
/** Added to ranks before they are compared, since the very first words come in any order. */
const RANK_OFFSET = 5;
const SINKHORN_ITERATIONS = 8;
/** Keeps every cell of a plan above zero in single precision. */
const LOWEST_EXPONENT = -40;

/**
 * Pairs each source word with the target that gets most of its mass in an entropic
 * Gromov-Wasserstein plan between the cosine distances (Alvarez-Melis and Jaakkola 2018).
 *
 * With unit vectors and the square loss, the gain of a cell under the plan Γ is X·(Xᵀ·Γ·Y)·Yᵀ, up
 * to terms that the marginals cancel. A step then costs n²·d, where a general solver pays n³.
 */
export function gromovPairs(source: Matrix, target: Matrix, onStep: () => void): WordPair[] {
  const sourceColumns = transpose(source);
  let plan = planByFrequency(source.rows, target.rows);
  for (let step = 0; step < GROMOV_STEPS; step++) {
    const cross = multiply(sourceColumns, multiply(plan, target));
    plan = multiplyTransposed(multiply(source, cross), target);
    const growth = (LAST_SHARPNESS / FIRST_SHARPNESS) ** (step / (GROMOV_STEPS - 1));
    exponentiate(plan, FIRST_SHARPNESS * growth);
    balance(plan);
    onStep();
  }
  return Array.from({ length: plan.rows }, (_, row) => ({
    source: row,
    target: topK(rowOf(plan, row), 1)[0],
  }));
}

/**
 * The first plan prefers words of like frequency. The paper's uniform plan says nothing about
 * centred vectors: Xᵀ·Γ·Y is then the product of two means that are nearly zero.
 */
function planByFrequency(rows: number, columns: number): Matrix {
  const plan = createMatrix(rows, columns);
  for (let row = 0; row < rows; row++) {
    const cells = rowOf(plan, row);
    for (let column = 0; column < columns; column++) {
      const ratio = (row + RANK_OFFSET) / (column + RANK_OFFSET);
      cells[column] = Math.min(ratio, 1 / ratio) ** 2;
    }
  }
  balance(plan);
  return plan;
}

/** Turns gains into a Gibbs kernel, in place. Their own spread sets the scale of regularisation. */
function exponentiate(gains: Matrix, sharpness: number): void {
  const scale = sharpness / (Math.sqrt(dot(gains.data, gains.data) / gains.data.length) || 1);
  for (let row = 0; row < gains.rows; row++) {
    const cells = rowOf(gains, row);
    const highest = cells[topK(cells, 1)[0]];
    for (let column = 0; column < cells.length; column++) {
      cells[column] = Math.exp(Math.max(scale * (cells[column] - highest), LOWEST_EXPONENT));
    }
  }
}

/** Sinkhorn's scaling towards uniform marginals, in place. Rows end with a sum of 1. */
function balance(plan: Matrix): void {
  const { rows, columns } = plan;
  let factors = new Float64Array(columns).fill(1);
  for (let iteration = 0; iteration < SINKHORN_ITERATIONS; iteration++) {
    const sums = new Float64Array(columns);
    for (let row = 0; row < rows; row++) {
      const cells = rowOf(plan, row);
      let mass = 0;
      for (let column = 0; column < columns; column++) mass += cells[column] * factors[column];
      const rowFactor = 1 / mass;
      for (let column = 0; column < columns; column++) {
        cells[column] *= rowFactor * factors[column];
        sums[column] += cells[column];
      }
    }
    factors = sums.map((sum) => rows / columns / sum);
  }
}
