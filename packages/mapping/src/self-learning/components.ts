import { type Matrix, multiply, multiplyTransposed, transpose } from "@clsts/kernels";
import { scaleColumns, symmetricEigensystem } from "../decompositions.js";
import { standardize } from "../unit-vectors.js";

/** Below this share of the largest variance, a direction holds only single-precision rounding. */
const NEGLIGIBLE_VARIANCE = 1e-6;

/**
 * The first `count` principal components of centred vectors, each divided by a power of its sum of
 * squares. A power of 0 leaves them as they are, and 1/2 whitens them.
 */
export function scaledComponents(vectors: Matrix, power: number, count = vectors.columns): Matrix {
  const columns = transpose(vectors);
  const scatter = multiplyTransposed(columns, columns);
  const { values, vectors: axes } = symmetricEigensystem(scatter, count);
  const floor = NEGLIGIBLE_VARIANCE * values[0];
  const factors = values.map((value) => (value > floor ? value ** -power : 0));
  return multiply(vectors, scaleColumns(axes, factors));
}

/** The same, as standardised vectors. */
export function leadingComponents(vectors: Matrix, count: number, power = 0): Matrix {
  return standardize(scaledComponents(vectors, power, count));
}
