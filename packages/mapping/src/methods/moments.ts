import { createMatrix, type Matrix, multiplyTransposed, transpose } from "@clsts/kernels";
import type { PairedSpaces, WordPair } from "../pairs.js";
import { addScaled, rowOf } from "../rows.js";

/**
 * Weighted means of outer products over word pairs (x, y). They are all that a closed-form fit
 * needs to know about the pairs, and their size does not depend on how many there are.
 */
export interface PairMoments {
  /** E[xᵀx] */
  readonly source: Matrix;
  /** E[yᵀy] */
  readonly target: Matrix;
  /** E[xᵀy] */
  readonly cross: Matrix;
}

/** Pairs multiplied at a time, which bounds both memory and the rounding of long sums. */
const BLOCK = 2048;

/** There must be at least one pair. */
export function pairMoments({ source, target, pairs }: PairedSpaces): PairMoments {
  const totalWeight = pairs.reduce((sum, { weight = 1 }) => sum + weight, 0);
  const moments = {
    source: createMatrix(source.columns, source.columns),
    target: createMatrix(target.columns, target.columns),
    cross: createMatrix(source.columns, target.columns),
  };
  for (let start = 0; start < pairs.length; start += BLOCK) {
    const block = pairs.slice(start, start + BLOCK);
    const x = weightedColumns(source, block, "source");
    const y = weightedColumns(target, block, "target");
    addScaled(moments.source.data, multiplyTransposed(x, x).data, 1 / totalWeight);
    addScaled(moments.target.data, multiplyTransposed(y, y).data, 1 / totalWeight);
    addScaled(moments.cross.data, multiplyTransposed(x, y).data, 1 / totalWeight);
  }
  return moments;
}

/** One column a pair, scaled by the root of its weight so that a product carries the weight once. */
function weightedColumns(
  vectors: Matrix,
  pairs: readonly WordPair[],
  side: "source" | "target",
): Matrix {
  const weighted = createMatrix(pairs.length, vectors.columns);
  for (const [position, pair] of pairs.entries()) {
    addScaled(rowOf(weighted, position), rowOf(vectors, pair[side]), Math.sqrt(pair.weight ?? 1));
  }
  return transpose(weighted);
}
