import { type Matrix, multiplyTransposed, topK } from "@clsts/kernels";
import { expect } from "vitest";
import type { WordPair } from "../src/index.js";
import { standardize } from "../src/unit-vectors.js";

export function toMatrix({
  rows,
  columns,
  data,
}: {
  rows: number;
  columns: number;
  data: number[];
}): Matrix {
  return { rows, columns, data: Float32Array.from(data) };
}

export function fromRows(...rows: number[][]): Matrix {
  return toMatrix({ rows: rows.length, columns: rows[0].length, data: rows.flat() });
}

export function expectClose(actual: Matrix, expected: Matrix): void {
  expect([actual.rows, actual.columns]).toEqual([expected.rows, expected.columns]);
  const errors = actual.data.map((value, index) => Math.abs(value - expected.data[index]));
  expect(Math.max(...errors)).toBeLessThan(1e-4);
}

export function withCode(code: string): Error {
  return expect.objectContaining({ code });
}

/** Row i with row i, for the first `count` rows. */
export function diagonalPairs(count: number): WordPair[] {
  return Array.from({ length: count }, (_, row) => ({ source: row, target: row }));
}

/** Park and Miller's generator, from -0.5 to 0.5. */
function uniform(seed: number): () => number {
  let state = seed * 7919;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647 - 0.5;
  };
}

export function randomVectors(rows: number, columns: number, seed: number): Matrix {
  const data = Float32Array.from({ length: rows * columns }, uniform(seed));
  return standardize({ rows, columns, data });
}

/** The vectors turned by a random angle in every coordinate plane, with noise added. */
export function rotated({ rows, columns, data }: Matrix, seed: number, noise = 0): Matrix {
  const next = uniform(seed);
  const turned = data.slice();
  for (let i = 0; i < columns; i++) {
    for (let j = 0; j < i; j++) {
      const angle = 2 * Math.PI * next();
      for (let start = 0; start < turned.length; start += columns) {
        const [x, y] = [turned[start + i], turned[start + j]];
        turned[start + i] = x * Math.cos(angle) - y * Math.sin(angle);
        turned[start + j] = x * Math.sin(angle) + y * Math.cos(angle);
      }
    }
  }
  return { rows, columns, data: turned.map((value) => value + noise * next()) };
}

/** The share of source rows whose nearest target has the same row number. */
export function precision(source: Matrix, target: Matrix): number {
  const { rows, columns, data } = multiplyTransposed(source, target);
  const nearest = (row: number) => topK(data.subarray(row * columns, (row + 1) * columns), 1)[0];
  return diagonalPairs(rows).filter(({ source: row }) => nearest(row) === row).length / rows;
}
