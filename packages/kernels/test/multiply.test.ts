import { expect, test } from "vitest";
import {
  createMatrix,
  type Matrix,
  multiply,
  multiplyTransposed,
  transpose,
} from "../src/index.js";
import { dotProducts, withDotProducts } from "../src/internal.js";
import { largestDifference, Sampler } from "./samples.js";

/** Small integers, whose products and sums are exact in float32. */
function matrixOf(rows: number, columns: number, seed: number): Matrix {
  const data = Float32Array.from(new Sampler(seed).integers(rows * columns, -9, 9));
  return { rows, columns, data };
}

function naiveProduct(a: Matrix, b: Matrix): Float64Array {
  const product = new Float64Array(a.rows * b.columns);
  for (let i = 0; i < a.rows; i++) {
    for (let j = 0; j < b.columns; j++) {
      for (let k = 0; k < a.columns; k++) {
        product[i * b.columns + j] += a.data[i * a.columns + k] * b.data[k * b.columns + j];
      }
    }
  }
  return product;
}

// A tile is 256 × 256, and 512 deep.
test.each([
  [1, 1, 1],
  [255, 3, 257],
  [256, 512, 256],
  [257, 513, 259],
  [3, 1030, 5],
  [513, 7, 2],
  [0, 4, 3],
  [3, 0, 2],
])("%i × %i times a matrix of %i columns is the naive product", (rows, depth, columns) => {
  const [a, b] = [matrixOf(rows, depth, 1), matrixOf(depth, columns, 2)];
  const expected = naiveProduct(a, b);
  for (const product of [multiply(a, b), multiplyTransposed(a, transpose(b))]) {
    expect(product).toMatchObject({ rows, columns });
    expect(largestDifference(product.data, expected)).toBe(0);
  }
});

test("null counts as zeros, and an earlier product leaves nothing behind", () => {
  const spoiled = Array(8).fill(new Float32Array(8).fill(Number.NaN));
  dotProducts(spoiled, spoiled);
  const vector = Float32Array.of(1, 2, 3);
  expect([...dotProducts([vector, null], [null, vector]).data]).toEqual([0, 14, 0, 0]);
});

test("unequal dimensions are refused with both", () => {
  expect(() => multiply(createMatrix(2, 3), createMatrix(4, 2))).toThrow(/3 dimensions .* of 4/);
  expect(() => dotProducts([new Float32Array(2)], [null, new Float32Array(5)])).toThrow(
    expect.objectContaining({ code: "CLSTS_DIMENSION_MISMATCH" }),
  );
});

function vectorsOf(count: number, depth: number): Float32Array[] {
  const { data } = matrixOf(count, depth, count);
  return Array.from({ length: count }, (_, row) => data.subarray(row * depth, (row + 1) * depth));
}

test.each([
  [5, 6, 7],
  [256, 512, 255],
  [257, 4, 2],
  [2, 513, 2],
  [171, 768, 169],
  [5, 32_770, 7],
  [0, 4, 3],
  [3, 0, 2],
])("lent products of %i × %i by %i vectors outlast other products", (rows, depth, columns) => {
  const [left, right] = [vectorsOf(rows, depth), vectorsOf(columns, depth)];
  const expected = naiveProduct(
    matrixOf(rows, depth, rows),
    transpose(matrixOf(columns, depth, columns)),
  );
  const lent = withDotProducts(left, right, (products) => {
    withDotProducts(right, right, ({ data }) => data.fill(-1));
    return { ...products, data: products.data.slice() };
  });
  expect([lent.rows, lent.columns, lent.data.length]).toEqual([rows, columns, rows * columns]);
  expect(largestDifference(lent.data, expected)).toBe(0);
});

test("lent products of words that all lack vectors are zeros, whatever came before", () => {
  const vector = Float32Array.of(1, 2, 3);
  const cells = ({ data }: { data: Float32Array }) => [...data];
  expect(withDotProducts([vector], [vector], cells)).toEqual([14]);
  expect(withDotProducts([null], [null, null], cells)).toEqual([0, 0]);
});
