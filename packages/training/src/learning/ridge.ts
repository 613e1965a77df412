import { createMatrix, type Matrix } from "@clsts/kernels";
import { columnSums, mapValues, type SparseMatrix, transposeSparse } from "./sparse.js";
import { multiplySparse, sparseProduct } from "./sparse-product.js";
import type { Work } from "./work.js";

interface RidgeOptions {
  /** λ, which is positive. */
  penalty: number;
  steps: number;
}

/**
 * Minimises ‖X·W − Y‖² + λ‖W‖² by conjugate gradients on (XᵀX + λI)·W = XᵀY.
 * X applies the `factors` in turn and is never formed: sentences × words times words × n-grams
 * has several times the entries of the two. All columns share one step length, since they share the
 * matrix's spectrum.
 */
export function* solveRidge(
  factors: readonly SparseMatrix[],
  targets: Matrix,
  { penalty, steps }: RidgeOptions,
): Work<Matrix> {
  const { columns } = targets;
  const transposed = factors.map(transposeSparse).reverse();
  const gram = sparseProduct([...factors, ...transposed], columns);
  const scales = jacobiScales(factors, penalty);

  const residual = multiplySparse(transposed, targets).data;
  const solution = createMatrix(factors[0].columns, columns);
  const direction = createMatrix(solution.rows, columns);
  let energy = scaledSquares(residual, scales);
  let momentum = 0;
  for (let step = 0; step < steps; step++) {
    if (energy > 0) {
      turn(direction.data, momentum, residual, scales);
      const image = gram(direction).data;
      const length = energy / addPenalty(image, direction.data, penalty);
      advance(solution.data, residual, direction.data, image, length);
      const previous = energy;
      energy = scaledSquares(residual, scales);
      momentum = energy / previous;
    }
    yield (step + 1) / steps;
  }
  return solution;
}

/** The inverse of the system's diagonal, but for paths through the factors that meet again. */
function jacobiScales(factors: readonly SparseMatrix[], penalty: number): Float64Array {
  let diagonal: Float64Array = new Float64Array(factors[factors.length - 1].rows).fill(1);
  for (const factor of factors.toReversed()) {
    diagonal = columnSums(
      mapValues(factor, (value) => value * value),
      diagonal,
    );
  }
  return diagonal.map((value) => 1 / (value + penalty));
}

function scaledSquares(residual: Float32Array, scales: Float64Array): number {
  const columns = residual.length / scales.length;
  let total = 0;
  for (let row = 0, at = 0; row < scales.length; row++) {
    let squares = 0;
    for (const end = at + columns; at < end; at++) squares += residual[at] * residual[at];
    total += scales[row] * squares;
  }
  return total;
}

function turn(
  direction: Float32Array,
  momentum: number,
  residual: Float32Array,
  scales: Float64Array,
): void {
  const columns = residual.length / scales.length;
  for (let row = 0, at = 0; row < scales.length; row++) {
    const scale = scales[row];
    for (const end = at + columns; at < end; at++) {
      direction[at] = scale * residual[at] + momentum * direction[at];
    }
  }
}

/** Adds λ·direction to its image, and returns the curvature along it. */
function addPenalty(image: Float32Array, direction: Float32Array, penalty: number): number {
  let curvature = 0;
  for (let at = 0; at < image.length; at++) {
    const value = image[at] + penalty * direction[at];
    image[at] = value;
    curvature += value * direction[at];
  }
  return curvature;
}

function advance(
  solution: Float32Array,
  residual: Float32Array,
  direction: Float32Array,
  image: Float32Array,
  length: number,
): void {
  for (let at = 0; at < solution.length; at++) {
    solution[at] += length * direction[at];
    residual[at] -= length * image[at];
  }
}
