import type { Matrix } from "@clsts/kernels";
import type { EncodedText, Word } from "../encoder.js";
import { cosineSimilarities, withCosines } from "../similarities.js";
import type { TransportOptions } from "./options.js";

/** Past this cosine, √(2 − 2·cos) magnifies float32's rounding, so the vectors are subtracted. */
const CLOSE = 0.9;

export function costOfCosine(cosine: number, { cost }: TransportOptions): number {
  return cost === "cosine" ? 1 - cosine : Math.sqrt(2 - 2 * cosine);
}

/** The cost of moving each source word (rows) to each target word. Equal vectors cost exactly 0. */
export function wordCosts(
  source: EncodedText,
  target: EncodedText,
  options: TransportOptions,
): Matrix {
  return toCosts(cosineSimilarities(source, target), source, target, options);
}

/** Lends the matrix of `wordCosts` to `read`, which must not keep it. */
export function withWordCosts<Result>(
  [source, target]: readonly [EncodedText, EncodedText],
  options: TransportOptions,
  read: (costs: Matrix) => Result,
): Result {
  return withCosines(source, target, (cosines) => read(toCosts(cosines, source, target, options)));
}

function toCosts(
  matrix: Matrix,
  source: EncodedText,
  target: EncodedText,
  options: TransportOptions,
): Matrix {
  const { rows, columns, data } = matrix;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const cosine =
        data[cell] > CLOSE ? exactCosine(source.words[row], target.words[column]) : data[cell];
      data[cell] = costOfCosine(cosine, options);
    }
  }
  return matrix;
}

function exactCosine({ vector: first }: Word, { vector: second }: Word): number {
  let squares = 0;
  for (let k = 0; first && second && k < first.length; k++) squares += (first[k] - second[k]) ** 2;
  return 1 - squares / 2;
}
