import { createArena, type Matrix } from "@clsts/kernels";
import type { SparseMatrix } from "./sparse.js";

/** Dense matrices have a multiple of this many columns. */
export const COLUMN_MULTIPLE = 32;

/**
 * Prepares to multiply dense matrices of `columns` columns by each factor in turn, from the left.
 * The result of a call is a view, which the next call overwrites.
 */
export function sparseProduct(
  factors: readonly SparseMatrix[],
  columns: number,
): (dense: Matrix) => Matrix {
  const tallest = Math.max(...factors.flatMap((factor) => [factor.rows, factor.columns]));
  const denseBytes = 4 * tallest * columns;
  const sparseBytes = factors.reduce(
    (sum, { rows, members }) => sum + 4 * (rows + 1) + 8 * members.length,
    0,
  );
  const { buffer, kernels } = createArena(2 * denseBytes + sparseBytes);

  let used = 2 * denseBytes;
  function store({ buffer: source, byteOffset, byteLength }: ArrayBufferView): number {
    new Uint8Array(buffer, used, byteLength).set(new Uint8Array(source, byteOffset, byteLength));
    used += byteLength;
    return used - byteLength;
  }
  const stored = factors.map(({ rows, starts, members, values }) => ({
    rows,
    starts: store(starts),
    members: store(members),
    values: store(values),
  }));

  return (dense) => {
    new Float32Array(buffer, 0, dense.data.length).set(dense.data);
    let [input, output] = [0, denseBytes];
    for (const { rows, starts, members, values } of stored) {
      kernels.sparseProduct(output, input, columns, starts, members, values, rows);
      [input, output] = [output, input];
    }
    const { rows } = factors[factors.length - 1];
    return { rows, columns, data: new Float32Array(buffer, input, rows * columns) };
  };
}

/** Multiplies `dense` by each factor in turn. */
export function multiplySparse(factors: readonly SparseMatrix[], dense: Matrix): Matrix {
  const product = sparseProduct(factors, dense.columns)(dense);
  // A copy lets the arena go.
  return { ...product, data: product.data.slice() };
}
