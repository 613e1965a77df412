import { createMatrix, type Matrix } from "@clsts/kernels";
import { createArena } from "@clsts/kernels/internal";
import type { SparseMatrix } from "./sparse.js";

/**
 * Dense matrices have a multiple of this many columns. One such panel goes through all the factors
 * at a time, because rows are read at random and a panel is likelier to stay in the cache.
 */
export const PANEL_COLUMNS = 32;

/**
 * Prepares to multiply dense matrices of `columns` columns by each factor in turn, from the left.
 * Each call overwrites the result of the last.
 */
export function sparseProduct(
  factors: readonly SparseMatrix[],
  columns: number,
): (dense: Matrix) => Matrix {
  const tallest = Math.max(...factors.flatMap((factor) => [factor.rows, factor.columns]));
  const denseBytes = 4 * tallest * PANEL_COLUMNS;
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

  const floats = new Float32Array(buffer);
  const product = createMatrix(factors[factors.length - 1].rows, columns);
  return (dense) => {
    for (let first = 0; first < columns; first += PANEL_COLUMNS) {
      copyPanel(floats, PANEL_COLUMNS, dense.data.subarray(first), columns, dense.rows);
      let [input, output] = [0, denseBytes];
      for (const { rows, starts, members, values } of stored) {
        kernels.sparseProduct(output, input, PANEL_COLUMNS, starts, members, values, rows);
        [input, output] = [output, input];
      }
      copyPanel(
        product.data.subarray(first),
        columns,
        floats.subarray(input / 4),
        PANEL_COLUMNS,
        product.rows,
      );
    }
    return product;
  };
}

/** Multiplies `dense` by each factor in turn. */
export function multiplySparse(factors: readonly SparseMatrix[], dense: Matrix): Matrix {
  return sparseProduct(factors, dense.columns)(dense);
}

function copyPanel(
  out: Float32Array,
  outStride: number,
  from: Float32Array,
  stride: number,
  rows: number,
): void {
  for (let row = 0; row < rows; row++) {
    const [to, at] = [row * outStride, row * stride];
    for (let column = 0; column < PANEL_COLUMNS; column++) out[to + column] = from[at + column];
  }
}
