import { createMatrix, type Matrix, multiply, multiplyTransposed, transpose } from "@clsts/kernels";
import { dot } from "@clsts/kernels/internal";
import { rowOf } from "../rows.js";
import type { Cloud } from "./clouds.js";

export interface Schedule {
  readonly steps: number;
  /** The gains' spread over the regularisation, in the first step and in the last. */
  readonly sharpness: readonly [first: number, last: number];
  /** What a plan pays to join two points, for each squared unit between their rarities. */
  readonly rarityCost: number;
  /** Makes the next map M out of a plan's Xᵀ·Γ·Y. */
  readonly mapOf: (cross: Matrix) => Matrix;
}

/** Few are needed, since each step begins with the scaling of the one before. */
const SINKHORN_ITERATIONS = 2;
/** Keeps every cell of a plan finite and above zero in single precision. */
const EXPONENT_LIMIT = 40;
/** Exponentials are looked up, to within 2%, since `Math.exp` would take a third of a step. */
const ENTRIES_PER_UNIT = 32;
const EXPONENTIALS = Float32Array.from(
  { length: 2 * EXPONENT_LIMIT * ENTRIES_PER_UNIT },
  (_, entry) => Math.exp(entry / ENTRIES_PER_UNIT - EXPONENT_LIMIT),
);

/**
 * Alternates between a map M and the entropic transport plan Γ for the gains X·M·Yᵀ, with less
 * entropy at each step. Takes and returns Xᵀ·Γ·Y. A step costs n²·d for n points in d dimensions.
 */
export function anneal(
  source: Cloud,
  target: Cloud,
  start: Matrix,
  schedule: Schedule,
  onStep?: () => void,
): Matrix {
  const { steps, sharpness, rarityCost, mapOf } = schedule;
  const [first, last] = sharpness;
  const [sourceColumns, targetColumns] = [source, target].map(({ points }) => transpose(points));
  const [sourceMoment, targetMoment] = [source, target].map(secondMoment);
  const columnFactors = target.masses.slice();
  let cross = start;
  for (let step = 0; step < steps; step++) {
    const map = mapOf(cross);
    const variance = dot(multiply(sourceMoment, map).data, multiply(map, targetMoment).data);
    const scale = (first * (last / first) ** (step / steps)) / (Math.sqrt(variance) || 1);
    const plan = multiplyTransposed(multiply(source.points, map), target.points);
    exponentiate(plan, source, target, { scale, rarityCost });
    const rowFactors = balance(plan, source, target, columnFactors);
    const received = multiplyTransposed(scaledColumns(targetColumns, columnFactors), plan);
    cross = multiplyTransposed(scaledColumns(sourceColumns, rowFactors), received);
    onStep?.();
  }
  return cross;
}

function secondMoment({ points, masses }: Cloud): Matrix {
  const columns = transpose(points);
  return multiplyTransposed(scaledColumns(columns, masses), columns);
}

function scaledColumns({ rows, columns, data }: Matrix, factors: Float64Array): Matrix {
  const scaled = createMatrix(rows, columns);
  for (let start = 0; start < data.length; start += columns) {
    for (let column = 0; column < columns; column++) {
      scaled.data[start + column] = data[start + column] * factors[column];
    }
  }
  return scaled;
}

/** Turns gains into a Gibbs kernel, in place. */
function exponentiate(
  gains: Matrix,
  source: Cloud,
  { rarities }: Cloud,
  { scale, rarityCost }: { scale: number; rarityCost: number },
): void {
  const last = EXPONENTIALS.length - 1;
  for (let row = 0; row < gains.rows; row++) {
    const cells = rowOf(gains, row);
    const rarity = source.rarities[row];
    for (let column = 0; column < cells.length; column++) {
      const gap = rarity - rarities[column];
      const exponent = scale * cells[column] - rarityCost * gap * gap;
      const entry = ((exponent + EXPONENT_LIMIT) * ENTRIES_PER_UNIT) | 0;
      cells[column] = EXPONENTIALS[Math.max(0, Math.min(entry, last))];
    }
  }
}

/** Sinkhorn's scaling towards the clouds' masses. Updates the columns' factors, and returns the rows'. */
function balance(
  kernel: Matrix,
  source: Cloud,
  target: Cloud,
  columnFactors: Float64Array,
): Float64Array {
  const rowFactors = new Float64Array(kernel.rows);
  for (let iteration = 0; iteration < SINKHORN_ITERATIONS; iteration++) {
    const sums = new Float64Array(kernel.columns);
    for (let row = 0; row < kernel.rows; row++) {
      const cells = rowOf(kernel, row);
      let mass = 0;
      for (let at = 0; at < cells.length; at++) mass += cells[at] * columnFactors[at];
      const factor = source.masses[row] / mass;
      for (let at = 0; at < cells.length; at++) sums[at] += cells[at] * factor;
      rowFactors[row] = factor;
    }
    columnFactors.set(sums.map((sum, column) => target.masses[column] / sum));
  }
  return rowFactors;
}
