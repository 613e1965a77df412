import { inputError } from "@clsts/errors";
import type { DensePlan } from "../iterative-result.js";
import { copyMarginals, type Marginals } from "../marginals.js";
import { type Costs, copyCosts, shapeOf } from "../matrix.js";
import type { SolverControl } from "../options.js";
import { multiply, updateGradient } from "./products.js";

export interface GromovOptions extends Marginals, SolverControl {
  /** The plan to improve, which must have the given marginals. By default source ⊗ target. */
  readonly start?: Costs;
  /** Stop once a step lowers the cost by less than this share of it. Default 1e-9. */
  readonly tolerance?: number;
  /** Default 1,000. */
  readonly maximumIterations?: number;
}

/**
 * With distances A and B, the square loss of a plan T is `constant` − 2 ⟨A T B, T⟩ (Peyré, Cuturi
 * and Solomon 2016, proposition 1).
 */
export interface GromovProblem {
  readonly rows: number;
  readonly columns: number;
  readonly sourceDistances: Float64Array;
  readonly targetDistances: Float64Array;
  readonly source: Float64Array;
  readonly target: Float64Array;
  readonly mass: number;
  readonly constant: number;
  readonly plan: DensePlan;
  /** −4 A T B: the loss's gradient, less terms that are the same for every plan. */
  readonly gradient: DensePlan;
}

/** Relative. It covers numbers that were computed in float32. */
const ROUNDING = 1e-5;

function invalid(message: string): Error {
  return inputError("CLSTS_INVALID_COSTS", message);
}

function readDistances(distances: Costs, size: number, side: string): Float64Array {
  const { columns } = shapeOf(distances);
  if (columns !== size)
    throw invalid(`The ${side} distances are ${size} × ${columns}. Give a square matrix.`);
  const data = new Float64Array(size * size);
  copyCosts(data, distances, size, size);
  let largest = 0;
  for (let cell = 0; cell < data.length; cell++) {
    if (data[cell] < Infinity) largest = Math.max(largest, Math.abs(data[cell]));
  }
  for (let row = 0; row < size; row++) {
    for (let column = row; column < size; column++) {
      const there = data[row * size + column];
      const back = data[column * size + row];
      if (Math.abs(there - back) <= ROUNDING * largest) continue;
      throw invalid(
        `The ${side} distances have ${there} at row ${row}, column ${column} (counted from 0) ` +
          `and ${back} opposite. Give finite, symmetric distances.`,
      );
    }
  }
  return data;
}

/** Σ weightsᵢ weightsⱼ distancesᵢⱼ². */
function meanSquare(distances: Float64Array, weights: Float64Array): number {
  let sum = 0;
  for (let row = 0, cell = 0; row < weights.length; row++) {
    for (let column = 0; column < weights.length; column++, cell++) {
      sum += weights[row] * weights[column] * distances[cell] * distances[cell];
    }
  }
  return sum;
}

export function marginalErrorOf({ rows, columns, source, target, plan }: GromovProblem): number {
  const missing = Array.from(target);
  let error = 0;
  for (let row = 0, cell = 0; row < rows; row++) {
    let sum = 0;
    for (let column = 0; column < columns; column++, cell++) {
      sum += plan.data[cell];
      missing[column] -= plan.data[cell];
    }
    error += Math.abs(sum - source[row]);
  }
  return missing.reduce((sum, gap) => sum + Math.abs(gap), error);
}

export function lossOf({ constant, plan, gradient }: GromovProblem): number {
  let sum = 0;
  for (let cell = 0; cell < plan.data.length; cell++) sum += plan.data[cell] * gradient.data[cell];
  // Cancellation can leave the loss of an isometry just below zero.
  return Math.max(constant + sum / 2, 0);
}

/** The plan source ⊗ target has rank one, so its gradient needs no matrix product. */
function startIndependent(problem: GromovProblem): void {
  const { rows, columns, source, target, mass, plan, gradient } = problem;
  if (mass === 0) return;
  const means = new Float64Array(rows + columns);
  multiply(means, problem.sourceDistances, source, rows, rows, 1);
  multiply(means.subarray(rows), problem.targetDistances, target, columns, columns, 1);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      plan.data[cell] = (source[row] * target[column]) / mass;
      gradient.data[cell] = (-4 * means[row] * means[rows + column]) / mass;
    }
  }
}

function startFrom(problem: GromovProblem, start: Costs): void {
  const { rows, columns, plan } = problem;
  const shape = shapeOf(start);
  if (shape.rows === rows && shape.columns === columns) {
    copyCosts(plan.data, start, rows, columns);
    if (
      plan.data.every((mass) => mass >= 0) &&
      marginalErrorOf(problem) <= ROUNDING * problem.mass
    ) {
      updateGradient(problem);
      return;
    }
  }
  throw inputError(
    "CLSTS_INVALID_OPTION",
    `start is not a plan. Give ${rows} × ${columns} masses from 0 up, whose rows sum to the source ` +
      "weights and whose columns sum to the target weights.",
  );
}

/** The checked problem, at its starting plan. */
export function readGromovProblem(from: Costs, to: Costs, options: GromovOptions): GromovProblem {
  const { rows } = shapeOf(from);
  const columns = shapeOf(to).rows;
  const sourceDistances = readDistances(from, rows, "source");
  const targetDistances = readDistances(to, columns, "target");
  const source = new Float64Array(rows);
  const target = new Float64Array(columns);
  const problem = {
    rows,
    columns,
    sourceDistances,
    targetDistances,
    source,
    target,
    mass: copyMarginals({ rows, columns, source, target }, options),
    constant: meanSquare(sourceDistances, source) + meanSquare(targetDistances, target),
    plan: { rows, columns, data: new Float64Array(rows * columns) },
    gradient: { rows, columns, data: new Float64Array(rows * columns) },
  };
  if (options.start === undefined) startIndependent(problem);
  else startFrom(problem, options.start);
  return problem;
}
