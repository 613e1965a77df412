import type { Matrix } from "@clsts/kernels";
import { dotProducts, type Vectors, withDotProducts } from "@clsts/kernels/internal";
import type { EncodedText } from "./encoder.js";
import { checkWordCount } from "./limits.js";

/**
 * The cosine of each source word (rows) with each target word. It is 0 without a vector, and an
 * empty text gives a matrix with no cells.
 *
 * @throws `CLSTS_TEXT_TOO_LONG` or `CLSTS_DIMENSION_MISMATCH`.
 */
export function cosineSimilarities(source: EncodedText, target: EncodedText): Matrix {
  return dotProducts(vectorsOf(source), vectorsOf(target));
}

/** Lends the matrix of `cosineSimilarities` to `read`, which must not keep it. */
export function withCosines<Result>(
  source: EncodedText,
  target: EncodedText,
  read: (cosines: Matrix) => Result,
): Result {
  return withDotProducts(vectorsOf(source), vectorsOf(target), read);
}

/** `withCosines` for the known words alone. */
export function withKnownCosines<Result>(
  source: EncodedText,
  target: EncodedText,
  read: (cosines: Matrix) => Result,
): Result {
  return withDotProducts(knownVectorsOf(source), knownVectorsOf(target), read);
}

function vectorsOf({ words }: EncodedText): Vectors {
  checkWordCount(words.length);
  return words.map((word) => word.vector);
}

function knownVectorsOf({ words }: EncodedText): Vectors {
  const vectors: (Float32Array | null)[] = [];
  for (const word of words) if (word.known) vectors.push(word.vector);
  checkWordCount(vectors.length);
  return vectors;
}

/** Rounding can take the cosine of a vector with itself just past 1. */
export function clampCosine(value: number): number {
  return Math.max(-1, Math.min(1, value));
}
