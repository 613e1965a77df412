import { createMatrix, type Matrix, multiply } from "@clsts/kernels";
import { inputError } from "./errors.js";

/** A view of one row: writing to it changes the matrix. */
export function rowOf({ columns, data }: Matrix, row: number): Matrix["data"] {
  return data.subarray(row * columns, (row + 1) * columns);
}

/** A copy of the given rows, in the given order. */
export function selectRows(matrix: Matrix, rows: readonly number[]): Matrix {
  const selection = createMatrix(rows.length, matrix.columns);
  for (const [position, row] of rows.entries()) rowOf(selection, position).set(rowOf(matrix, row));
  return selection;
}

export function dot(a: Matrix["data"], b: Matrix["data"]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** sum += factor · term */
export function addScaled(
  sum: Float32Array | Float64Array,
  term: ArrayLike<number>,
  factor: number,
): void {
  for (let i = 0; i < sum.length; i++) sum[i] += factor * term[i];
}

/** Scales each row to unit length. A zero or non-finite row becomes zero, never NaN. */
export function normalizeRows(vectors: Matrix): Matrix {
  const normalized = createMatrix(vectors.rows, vectors.columns);
  for (let row = 0; row < vectors.rows; row++) {
    const vector = rowOf(vectors, row);
    const length = Math.sqrt(dot(vector, vector));
    if (length > 0 && Number.isFinite(length))
      addScaled(rowOf(normalized, row), vector, 1 / length);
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
  if (vectors.columns !== map.rows) {
    throw inputError(
      "CLSTS_DIMENSION_MISMATCH",
      `The map takes vectors of ${map.rows} dimensions, but these have ${vectors.columns}. Apply it to the vectors it was fitted on.`,
    );
  }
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

/** Whether a vector has a direction: it is finite and not zero. */
export function isUsable(vector: Matrix["data"]): boolean {
  const square = dot(vector, vector);
  return square > 0 && Number.isFinite(square);
}

/** A view of the first `count` rows, or of all if there are fewer. */
export function firstRows({ rows, columns, data }: Matrix, count: number): Matrix {
  const kept = Math.min(rows, count);
  return { rows: kept, columns, data: data.subarray(0, kept * columns) };
}
