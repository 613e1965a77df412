// Changes to raw vectors, each of which is one factor.
import { createMatrix, multiplyTransposed } from "@clsts/kernels";
import type { VectorTable } from "@clsts/vectors";

export type Preparation = (vector: Float32Array) => Float32Array;

const COMMON_WORDS = 20_000;

export function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0)) || 1;
  return vector.map((value) => value / length);
}

function rowOf({ vectors: { data, columns } }: VectorTable, row: number): Float32Array {
  return data.subarray(row * columns, (row + 1) * columns);
}

function commonDirections(table: VectorTable, count: number): Float32Array[] {
  return table.words.slice(0, count).map((_, row) => unit(rowOf(table, row)));
}

export function meanOf(vectors: Float32Array[]): Float32Array {
  return vectors[0].map(
    (_, k) => vectors.reduce((sum, vector) => sum + vector[k], 0) / vectors.length,
  );
}

/** Subtracts the mean direction of the table's common words, at unit length. */
export function centred(table: VectorTable): Preparation {
  const mean = meanOf(commonDirections(table, COMMON_WORDS));
  return (vector) => unit(unit(vector).map((value, k) => value - mean[k]));
}

export function countDistinctVectors(table: VectorTable): number {
  return new Set(table.words.map((_, row) => rowOf(table, row).subarray(0, 3).join())).size;
}

/** Replaces a vector by its nearest among the table's first `count`, as spaCy prunes a table. */
export function pruned(table: VectorTable, count: number): Preparation {
  const directions = commonDirections(table, count);
  const kept = createMatrix(count, table.dimensions);
  for (const [row, direction] of directions.entries()) kept.data.set(direction, row * kept.columns);
  // Most words are kept, and their first values spare them the search.
  const keyOf = (direction: Float32Array) =>
    [...direction.subarray(0, 4)].map((value) => value.toFixed(4)).join();
  const keys = new Set(directions.map(keyOf));
  return (vector) => {
    if (keys.has(keyOf(unit(vector)))) return vector;
    const { data } = multiplyTransposed({ rows: 1, columns: kept.columns, data: vector }, kept);
    return rowOf(
      table,
      data.reduce((best, value, row) => (value > data[best] ? row : best), 0),
    );
  };
}
