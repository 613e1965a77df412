import { inputError } from "@clsts/errors";
import { copyMarginals, type Marginals } from "../marginals.js";
import {
  invalidCell,
  MAXIMUM_MAGNITUDE,
  type Points,
  rowCells,
  rowStart,
  shapeOf,
} from "../matrix.js";
import { KEPT_SIDE } from "../problem.js";

function allocate(length: number) {
  const vector = () => new Float64Array(length);
  return { rows: 0, columns: 0, source: vector(), target: vector(), difference: vector() };
}

let kept: ReturnType<typeof allocate> | undefined;

function addPoints(out: Float64Array, points: Points, weights: Float64Array, sign: number): void {
  const { rows, columns } = shapeOf(points, "points");
  for (let row = 0; row < rows; row++) {
    const cells = rowCells(points, row, columns, "points");
    const start = rowStart(points, row);
    const weight = sign * weights[row];
    for (let column = 0; column < columns; column++) {
      const value = cells[start + column];
      if (!(typeof value === "number" && Math.abs(value) <= MAXIMUM_MAGNITUDE)) {
        throw invalidCell("points", value, row, column);
      }
      out[column] += weight * value;
    }
  }
}

/**
 * The distance between the weighted sums of n × d and m × d points: a lower bound on `exactCost`
 * when costs are Euclidean distances, and for no other cost. It is the word centroid distance
 * (Kusner et al. 2015), and needs no cost matrix. Infinity means that mass has no points to go to.
 *
 * @example
 * centroidBound([[0, 0], [2, 0]], [[4, 4]]); // 5
 *
 * @throws `CLSTS_INVALID_POINTS`, `CLSTS_INVALID_WEIGHTS` or `CLSTS_TOO_LARGE`.
 */
export function centroidBound(
  sourcePoints: Points,
  targetPoints: Points,
  marginals: Marginals = {},
): number {
  const from = shapeOf(sourcePoints, "points");
  const to = shapeOf(targetPoints, "points");
  const length = Math.max(from.rows, to.rows, from.columns);
  kept ??= allocate(KEPT_SIDE);
  const memory = length > KEPT_SIDE ? allocate(length) : kept;
  memory.rows = from.rows;
  memory.columns = to.rows;
  const mass = copyMarginals(memory, marginals);
  if (from.rows === 0 || to.rows === 0) return mass > 0 ? Infinity : 0;
  if (from.columns !== to.columns) {
    throw inputError(
      "CLSTS_INVALID_POINTS",
      `Source points have ${from.columns} dimensions and target points ${to.columns}. ` +
        "Give points of one space.",
    );
  }
  const difference = memory.difference.fill(0, 0, from.columns);
  addPoints(difference, sourcePoints, memory.source, 1);
  addPoints(difference, targetPoints, memory.target, -1);
  // Dividing by the mass keeps the squares from overflowing.
  let squares = 0;
  for (let axis = 0; axis < from.columns; axis++) squares += (difference[axis] / mass) ** 2;
  return mass > 0 ? mass * Math.sqrt(squares) : 0;
}
