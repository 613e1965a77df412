import { inputError } from "@clsts/errors";
import { createMatrix, type Matrix, multiplyTransposed, transpose } from "@clsts/kernels";
import { VectorTable } from "@clsts/vectors";
import { type Fingerprint, fingerprintMismatch } from "./fingerprint.js";
import { rowRange } from "./rows.js";
import { centerUnitRows, normalizeRows } from "./unit-vectors.js";

/** One of the two sets of vectors that a mapping joins. */
export type MappingSide = "source" | "target";

/** The steps that carry one side's vectors into the common space. Each ends at unit length. */
export interface Transform {
  /** Of the vectors that the transform was fitted on. */
  readonly fingerprint: Fingerprint;
  /** First, this is subtracted from the unit vector. */
  readonly mean?: Float32Array;
  /** Then the row vector is multiplied by this. */
  readonly matrix?: Matrix;
}

/** A fitted map between two sets of word vectors. It is plain data, so workers can be sent it. */
export interface Mapping {
  /** A `MappingMethod`, or the name of one from a later release. */
  readonly method: string;
  readonly source: Transform;
  /** It has no steps if the target was kept as it is. */
  readonly target: Transform;
  /** The space of the pack that was the target, if one was. */
  readonly space?: string;
}

/** Rows transformed at a time, which bounds the memory that the steps' copies take. */
const BLOCK = 4096;

/**
 * One side's words with unit vectors in the common space, or the table itself if that side was
 * kept. Vectors that the table guesses for unknown words are mapped too.
 * Throws `CLSTS_MAPPING_MISMATCH` for other vectors than the mapping was fitted on.
 */
export function applyMapping(mapping: Mapping, side: MappingSide, table: VectorTable): VectorTable {
  const mapOne = vectorMapper(mapping, side, table);
  if (!mapOne) return table;
  const mapped = new VectorTable(table.words, transformRows(mapping[side], table.vectors));
  if (table.rules) mapped.rules = table.rules;
  const guess = table.guess?.bind(table);
  if (guess) {
    mapped.guess = (word) => {
      const vector = guess(word);
      return vector && mapOne(vector);
    };
  }
  return mapped;
}

/**
 * Maps the table's vectors one at a time, for a caller that needs few of them. It is undefined if
 * that side was kept, and throws as `applyMapping` does.
 */
export function vectorMapper(
  mapping: Mapping,
  side: MappingSide,
  table: VectorTable,
): ((vector: Float32Array) => Float32Array) | undefined {
  checkFingerprint(mapping, side, table);
  const transform = mapping[side];
  if (!transform.mean && !transform.matrix) return undefined;
  const carry = stepsOf(transform);
  return (data) => carry({ rows: 1, columns: data.length, data }).data;
}

/**
 * The unit vector, in the common space, of one more vector of that side. Zero stays zero.
 * Throws `CLSTS_DIMENSION_MISMATCH` for a vector of another length.
 */
export function mapVector(
  mapping: Mapping,
  side: MappingSide,
  vector: ArrayLike<number>,
): Float32Array {
  const { dimensions } = mapping[side].fingerprint;
  if (vector.length !== dimensions) {
    throw inputError(
      "CLSTS_DIMENSION_MISMATCH",
      `The mapping's ${side} has ${dimensions} dimensions, but this vector has ${vector.length}. Give a vector from the same model.`,
    );
  }
  const row = { rows: 1, columns: dimensions, data: Float32Array.from(vector) };
  return transformRows(mapping[side], row).data;
}

/** Whether these are the vectors that this side of the mapping was fitted on. */
export function isFittedOn(mapping: Mapping, side: MappingSide, table: VectorTable): boolean {
  return fingerprintMismatch(mapping[side].fingerprint, table) === undefined;
}

function checkFingerprint(mapping: Mapping, side: MappingSide, table: VectorTable): void {
  const mismatch = fingerprintMismatch(mapping[side].fingerprint, table);
  if (mismatch === undefined) return;
  const other = side === "source" ? "target" : "source";
  const advice = isFittedOn(mapping, other, table)
    ? `These are its ${other} vectors: give its ${side} vectors here, or swap the two sides if both are wrong.`
    : "Give the vectors it was fitted on, or fit a new mapping.";
  throw inputError(
    "CLSTS_MAPPING_MISMATCH",
    `The mapping was fitted on other ${side} vectors: ${mismatch}. ${advice}`,
  );
}

function stepsOf({ mean, matrix }: Transform): (vectors: Matrix) => Matrix {
  // Once, because it takes longer than the product with one vector.
  const transposed = matrix && transpose(matrix);
  return (vectors) => {
    const unit = normalizeRows(vectors);
    const centered = mean ? centerUnitRows(unit, mean) : unit;
    return transposed ? normalizeRows(multiplyTransposed(centered, transposed)) : centered;
  };
}

function transformRows(transform: Transform, vectors: Matrix): Matrix {
  const carry = stepsOf(transform);
  const result = createMatrix(vectors.rows, outputDimensions(transform));
  for (let start = 0; start < vectors.rows; start += BLOCK) {
    result.data.set(carry(rowRange(vectors, start, BLOCK)).data, start * result.columns);
  }
  return result;
}

export function outputDimensions({ matrix, fingerprint }: Transform): number {
  return matrix?.columns ?? fingerprint.dimensions;
}
