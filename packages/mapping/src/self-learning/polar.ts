import { type Matrix, multiply, multiplyTransposed } from "@clsts/kernels";
import { dot } from "@clsts/kernels/internal";

/** Enough to raise a singular value of a ten-thousandth of the whole to 1. */
const MAXIMUM_ITERATIONS = 28;
const TOLERANCE = 1e-4;

/**
 * The rotation that `fitProcrustes` gives, by Newton and Schulz's iteration. It needs only products,
 * which suits loops that rotate at every step. Directions that `cross` lacks are mapped to zero.
 */
export function polarFactor(cross: Matrix): Matrix {
  const size = Math.sqrt(dot(cross.data, cross.data)) || 1;
  const map = { ...cross, data: cross.data.map((value) => value / size) };
  for (let iteration = 0; iteration < MAXIMUM_ITERATIONS; iteration++) {
    if (orthogonalize(map) < TOLERANCE) break;
  }
  return map;
}

/** One step of M ← (3·M − M·Mᵀ·M) / 2, in place. Returns how far it moved. */
export function orthogonalize(map: Matrix): number {
  const { data } = map;
  const cube = multiply(multiplyTransposed(map, map), map).data;
  let squares = 0;
  for (let at = 0; at < data.length; at++) {
    const change = (data[at] - cube[at]) / 2;
    data[at] += change;
    squares += change * change;
  }
  return Math.sqrt(squares);
}
