import { createMatrix, type Matrix, multiply } from "@clsts/kernels";
import { dot } from "@clsts/kernels/internal";
import { addScaled, isUsable, rowOf } from "./rows.js";

/** Scales each row to unit length. A zero or non-finite row becomes zero, never NaN. */
export function normalizeRows(vectors: Matrix): Matrix {
  const normalized = createMatrix(vectors.rows, vectors.columns);
  for (let row = 0; row < vectors.rows; row++) {
    const vector = rowOf(vectors, row);
    const length = Math.sqrt(dot(vector, vector));
    if (length > 0 && Number.isFinite(length)) {
      addScaled(rowOf(normalized, row), vector, 1 / length);
    }
  }
  return normalized;
}

/**
 * Normalises rows, subtracts their mean and normalises again: the preparation that every fit here
 * expects (Artetxe, Labaka and Agirre 2016). Zero rows stay zero and do not count in the mean.
 */
export function standardize(vectors: Matrix): Matrix {
  const unit = normalizeRows(vectors);
  const rows = Array.from({ length: unit.rows }, (_, row) => rowOf(unit, row));
  const usable = rows.filter((vector) => vector.some((value) => value !== 0));
  const mean = new Float64Array(unit.columns);
  for (const vector of usable) addScaled(mean, vector, 1 / usable.length);
  for (const vector of usable) addScaled(vector, mean, -1);
  return normalizeRows(unit);
}

/** Carries row vectors through a fitted map and scales them to unit length. */
export function project(vectors: Matrix, map: Matrix): Matrix {
  return normalizeRows(multiply(vectors, map));
}

/** The mean of the rows' unit vectors. Zero and non-finite rows do not count. */
export function meanDirection(vectors: Matrix): Float32Array {
  const sum = new Float64Array(vectors.columns);
  let count = 0;
  for (let row = 0; row < vectors.rows; row++) {
    const vector = rowOf(vectors, row);
    if (!isUsable(vector)) continue;
    addScaled(sum, vector, 1 / Math.sqrt(dot(vector, vector)));
    count++;
  }
  return Float32Array.from(sum, (value) => value / Math.max(count, 1));
}

/** Subtracts a mean from unit rows, in place, and returns them normalised. Zero rows stay zero. */
export function centerUnitRows(unit: Matrix, mean: Float32Array): Matrix {
  for (let row = 0; row < unit.rows; row++) {
    const vector = rowOf(unit, row);
    if (vector.some((value) => value !== 0)) addScaled(vector, mean, -1);
  }
  return normalizeRows(unit);
}
