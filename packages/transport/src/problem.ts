import { copyMarginals, type Marginals } from "./marginals.js";
import { type Costs, copyCosts, shapeOf } from "./matrix.js";

/** Checked input, copied so that a solver may change it. */
export interface Problem {
  rows: number;
  columns: number;
  /** Row-major; a forbidden cell is +Infinity. */
  costs: Float64Array;
  source: Float64Array;
  target: Float64Array;
  /** The sum of either side's weights; if one side has no points, the other's. */
  mass: number;
}

/** The most cells or points whose memory is kept between calls. */
export const KEPT_CELLS = 2 ** 16;
export const KEPT_SIDE = 2 ** 10;

function allocate(cells: number, rows: number, columns: number): Problem {
  const costs = new Float64Array(cells);
  const source = new Float64Array(rows);
  return { rows, columns, costs, source, target: new Float64Array(columns), mass: 0 };
}

function fill(problem: Problem, costs: Costs, marginals: Marginals): Problem {
  copyCosts(problem.costs, costs, problem.rows, problem.columns);
  problem.mass = copyMarginals(problem, marginals);
  return problem;
}

/** The problem in new arrays of the exact lengths. */
export function readProblem(costs: Costs, marginals: Marginals = {}): Problem {
  const { rows, columns } = shapeOf(costs);
  return fill(allocate(rows * columns, rows, columns), costs, marginals);
}

let kept: Problem | undefined;

/**
 * The problem in arrays that may be too long, and that the next call overwrites. Allocating them
 * would take as long as solving a small problem.
 */
export function borrowProblem(costs: Costs, marginals: Marginals = {}): Problem {
  const { rows, columns } = shapeOf(costs);
  if (rows * columns > KEPT_CELLS || rows > KEPT_SIDE || columns > KEPT_SIDE) {
    return readProblem(costs, marginals);
  }
  kept ??= allocate(KEPT_CELLS, KEPT_SIDE, KEPT_SIDE);
  kept.rows = rows;
  kept.columns = columns;
  return fill(kept, costs, marginals);
}
