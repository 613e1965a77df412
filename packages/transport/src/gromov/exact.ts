import { exactTransport } from "../exact/exact.js";
import type { SparsePlan } from "../exact/plan.js";
import { type IterativeResult, infeasible, resultOf } from "../iterative-result.js";
import type { Costs } from "../matrix.js";
import { readStopping } from "../options.js";
import {
  type GromovOptions,
  type GromovProblem,
  lossOf,
  marginalErrorOf,
  readGromovProblem,
} from "./problem.js";
import { multiply } from "./products.js";

/** out = −4 A S B. S has under n + m cells, so only the product with A is dense. */
function gradientAt(
  out: Float64Array,
  half: Float64Array,
  problem: GromovProblem,
  vertex: SparsePlan,
): void {
  const { rows, columns, targetDistances } = problem;
  half.fill(0);
  for (let flow = 0; flow < vertex.masses.length; flow++) {
    const factor = -4 * vertex.masses[flow];
    const to = vertex.rowIndices[flow] * columns;
    const from = vertex.columnIndices[flow] * columns;
    for (let column = 0; column < columns; column++)
      half[to + column] += factor * targetDistances[from + column];
  }
  multiply(out, problem.sourceDistances, half, rows, rows, columns);
}

/** ⟨matrix, vertex − plan⟩. */
function along(matrix: Float64Array, { columns, plan }: GromovProblem, vertex: SparsePlan): number {
  let sum = 0;
  for (let flow = 0; flow < vertex.masses.length; flow++) {
    sum +=
      vertex.masses[flow] * matrix[vertex.rowIndices[flow] * columns + vertex.columnIndices[flow]];
  }
  for (let cell = 0; cell < matrix.length; cell++) sum -= matrix[cell] * plan.data[cell];
  return sum;
}

/** Moves to the best plan on the segment to `vertex`, and returns the fall of the loss. */
function moveTowards(
  problem: GromovProblem,
  vertex: SparsePlan,
  vertexGradient: Float64Array,
): number {
  const { columns, plan, gradient } = problem;
  // At a share t of the way, the loss has changed by slope × t + curvature × t².
  const slope = along(gradient.data, problem, vertex);
  const curvature = (along(vertexGradient, problem, vertex) - slope) / 2;
  const share =
    curvature > 0
      ? Math.max(0, Math.min(-slope / (2 * curvature), 1))
      : Number(slope + curvature < 0);
  for (let cell = 0; cell < plan.data.length; cell++) {
    plan.data[cell] *= 1 - share;
    gradient.data[cell] = (1 - share) * gradient.data[cell] + share * vertexGradient[cell];
  }
  for (let flow = 0; flow < vertex.masses.length; flow++) {
    plan.data[vertex.rowIndices[flow] * columns + vertex.columnIndices[flow]] +=
      share * vertex.masses[flow];
  }
  return -share * (slope + share * curvature);
}

/**
 * Matches two sets of points by their inner distances alone. Seeks the plan P ≥ 0 that minimises
 *
 *     Σ (Aᵢₖ − Bⱼₗ)² Pᵢⱼ Pₖₗ    subject to    P 1 = source,  Pᵀ 1 = target
 *
 * where A, `sourceDistances`, is n × n and B, `targetDistances`, is m × m. Both must be finite and
 * symmetric. `cost` is that sum, as in POT's `gromov_wasserstein2`: neither halved nor rooted.
 *
 * Choose it when the two sets lie in different spaces. The problem is not convex, so conditional
 * gradient finds a stationary plan that depends on `start`. An iteration takes one exact transport
 * and O(n²m), so give the smaller set first. With no mass to move, the cost is 0.
 *
 * @example
 * const result = gromovWasserstein([[0, 1], [1, 0]], [[0, 3], [3, 0]]);
 * if (result.status === "converged") result.cost; // 2
 *
 * @throws `CLSTS_INVALID_COSTS`, `CLSTS_INVALID_WEIGHTS`, `CLSTS_INVALID_OPTION` or `CLSTS_TOO_LARGE`.
 * @see Mémoli 2011, "Gromov-Wasserstein distances and the metric approach to object matching";
 * Vayer et al. 2019, "Optimal transport for structured data with application on graphs".
 */
export function gromovWasserstein(
  sourceDistances: Costs,
  targetDistances: Costs,
  options: GromovOptions = {},
): IterativeResult {
  const { tolerance, maximumIterations } = readStopping(options);
  const problem = readGromovProblem(sourceDistances, targetDistances, options);
  const { source, target, plan, gradient, constant } = problem;
  const half = new Float64Array(plan.data.length);
  const vertexGradient = new Float64Array(plan.data.length);
  let iterations = 0;
  let converged = false;
  while (!converged && iterations < maximumIterations) {
    options.signal?.throwIfAborted();
    const vertex = exactTransport(gradient, { source, target });
    if (vertex.status === "infeasible") return infeasible(vertex.marginalError);
    if (vertex.status !== "optimal") break;
    gradientAt(vertexGradient, half, problem, vertex.plan);
    const fall = moveTowards(problem, vertex.plan, vertexGradient);
    converged = fall <= tolerance * lossOf(problem) + 16 * Number.EPSILON * constant;
    iterations++;
    options.onProgress?.(iterations, maximumIterations);
  }
  return resultOf(converged ? lossOf(problem) : null, plan, marginalErrorOf(problem), iterations);
}
