import { createMatrix, type Matrix } from "@clsts/kernels";
import { dot } from "@clsts/kernels/internal";

/** A view of one row: writing to it changes the matrix. */
export function rowOf({ columns, data }: Matrix, row: number): Float32Array {
  return data.subarray(row * columns, (row + 1) * columns);
}

/** A copy of the given rows, in the given order. */
export function selectRows(matrix: Matrix, rows: readonly number[]): Matrix {
  const selection = createMatrix(rows.length, matrix.columns);
  for (const [position, row] of rows.entries()) rowOf(selection, position).set(rowOf(matrix, row));
  return selection;
}

/** sum += factor · term */
export function addScaled(
  sum: Float32Array | Float64Array,
  term: ArrayLike<number>,
  factor: number,
): void {
  for (let i = 0; i < sum.length; i++) sum[i] += factor * term[i];
}

/** Whether a vector has a direction: it is finite and not zero. */
export function isUsable(vector: Float32Array): boolean {
  const square = dot(vector, vector);
  return square > 0 && Number.isFinite(square);
}

/** A view of `count` rows from `start`, or of as many as there are. */
export function rowRange({ rows, columns, data }: Matrix, start: number, count: number): Matrix {
  const end = Math.min(rows, start + count);
  return { rows: end - start, columns, data: data.subarray(start * columns, end * columns) };
}

/** Pruned tables give many words one vector; such copies would fill each other's neighbourhoods. */
export function firstDistinctRows(vectors: Matrix, count: number): number[] {
  const rows = new Map<string, number>();
  // One character a byte, which is many times as fast as printing the numbers.
  const decoder = new TextDecoder("latin1");
  for (let row = 0; row < vectors.rows && rows.size < count; row++) {
    const key = decoder.decode(rowOf(vectors, row).slice());
    if (!rows.has(key)) rows.set(key, row);
  }
  return [...rows.values()];
}
