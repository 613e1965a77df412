import { inputError } from "@clsts/errors";
import { createArena } from "./arena.js";
import type { Kernels } from "./kernels.js";
import { createMatrix, type Matrix, transpose } from "./matrix.js";
import { roundUp, type Vectors } from "./quantize.js";

// Products are worked out in tiles of this many rows, columns and dimensions, in one small arena.
const TILE = 256;
const DEPTH = 512;
/** A tile of longer vectors has fewer of them, down to the kernel's block of four. */
const DEEPEST = (TILE * DEPTH) / 4;
const LEFT = 0;
const RIGHT = TILE * DEPTH;
const OUT = 2 * TILE * DEPTH;
const LENT = OUT + TILE * TILE;

let scratch: { floats: Float32Array; kernels: Kernels } | undefined;
let isLent = false;

/**
 * `a · b`. With no inner dimension, that is a matrix of zeros.
 *
 * @throws `CLSTS_DIMENSION_MISMATCH` unless `a` has as many columns as `b` has rows.
 */
export function multiply(a: Matrix, b: Matrix): Matrix {
  return multiplyTransposed(a, transpose(b));
}

/**
 * `a · bᵀ`: the dot product of each row of `a` with each row of `b`. Empty rows give zeros.
 *
 * @throws `CLSTS_DIMENSION_MISMATCH` unless the two have as many columns.
 */
export function multiplyTransposed(a: Matrix, b: Matrix): Matrix {
  if (a.columns !== b.columns) throw mismatch(a.columns, b.columns);
  return productsInTiles(rowsOf(a), rowsOf(b), DEPTH);
}

/**
 * The dot product of each `left` vector (rows) with each `right` one (columns). Each is summed in
 * one go, so that it rounds as it does in a caller's own arena.
 */
export function dotProducts(left: Vectors, right: Vectors): Matrix {
  return productsInTiles(left, right, DEEPEST);
}

/** Sums at most `step` dimensions at a time. */
function productsInTiles(left: Vectors, right: Vectors, step: number): Matrix {
  const result = createMatrix(left.length, right.length);
  const dimensions = commonLength(right, commonLength(left, 0));
  for (let from = 0; from < dimensions; from += step) {
    const to = Math.min(from + step, dimensions);
    const depth = roundUp(to - from, 4);
    const tile = tileFor(depth);
    for (let row = 0; row < left.length; row += tile) {
      stage(LEFT, left, row, from, to);
      for (let column = 0; column < right.length; column += tile) {
        stage(RIGHT, right, column, from, to);
        addTile(result, row, column, depth);
      }
    }
  }
  return result;
}

/** How many vectors of this depth a tile has. */
function tileFor(depth: number): number {
  return depth <= DEPTH ? TILE : 4 * Math.floor(DEEPEST / depth);
}

/**
 * Lends the matrix of `dotProducts` to `read`, which may change it but must not keep it. For two
 * sentences, allocating the matrix would take half as long as working it out.
 */
export function withDotProducts<Result>(
  left: Vectors,
  right: Vectors,
  read: (products: Matrix) => Result,
): Result {
  const rows = left.length;
  const columns = right.length;
  const dimensions = commonLength(right, commonLength(left, 0));
  if (isLent || rows > TILE || columns > TILE || dimensions === 0 || dimensions > DEPTH) {
    return read(dotProducts(left, right));
  }
  const { floats, kernels } = openScratch();
  stage(LEFT, left, 0, 0, dimensions);
  stage(RIGHT, right, 0, 0, dimensions);
  const depth = roundUp(dimensions, 4);
  kernels.dotProducts(LENT * 4, LEFT * 4, RIGHT * 4, roundUp(rows, 4), columns, depth);
  isLent = true;
  try {
    return read({ rows, columns, data: floats.subarray(LENT, LENT + rows * columns) });
  } finally {
    isLent = false;
  }
}

function openScratch(): { floats: Float32Array; kernels: Kernels } {
  if (!scratch) {
    const { buffer, kernels } = createArena((LENT + TILE * TILE) * 4);
    scratch = { floats: new Float32Array(buffer), kernels };
  }
  return scratch;
}

/** Copies dimensions `from` up to `to` of a tile of vectors into the arena. */
function stage(start: number, vectors: Vectors, first: number, from: number, to: number): void {
  const { floats } = openScratch();
  const length = to - from;
  const depth = roundUp(length, 4);
  const end = Math.min(first + tileFor(depth), vectors.length);
  for (let index = first, at = start; index < end; index++, at += depth) {
    const vector = vectors[index];
    if (!vector || length < depth) floats.fill(0, at, at + depth);
    if (vector) floats.set(vector.length === length ? vector : vector.subarray(from, to), at);
  }
}

/** The kernel also multiplies stale rows past a tile's edge; those products are not read. */
function addTile(result: Matrix, firstRow: number, firstColumn: number, depth: number): void {
  const { floats, kernels } = openScratch();
  const { data } = result;
  const rows = Math.min(tileFor(depth), result.rows - firstRow);
  const columns = Math.min(tileFor(depth), result.columns - firstColumn);
  kernels.dotProducts(OUT * 4, LEFT * 4, RIGHT * 4, roundUp(rows, 4), columns, depth);
  for (let row = 0; row < rows; row++) {
    const to = (firstRow + row) * result.columns + firstColumn;
    const from = OUT + row * columns;
    for (let column = 0; column < columns; column++) data[to + column] += floats[from + column];
  }
}

function commonLength(vectors: Vectors, known: number): number {
  let length = known;
  for (const vector of vectors) {
    if (!vector || vector.length === length) continue;
    if (length > 0) throw mismatch(length, vector.length);
    length = vector.length;
  }
  return length;
}

function rowsOf({ rows, columns, data }: Matrix): Float32Array[] {
  return Array.from({ length: rows }, (_, row) =>
    data.subarray(row * columns, (row + 1) * columns),
  );
}

function mismatch(left: number, right: number): Error {
  return inputError(
    "CLSTS_DIMENSION_MISMATCH",
    `Vectors of ${left} dimensions cannot be multiplied with vectors of ${right}.`,
  );
}
