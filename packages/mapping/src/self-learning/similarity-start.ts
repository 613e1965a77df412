import { type Matrix, multiplyTransposed } from "@clsts/kernels";
import type { WordPair } from "../pairs.js";
import { rowOf } from "../rows.js";
import { standardize } from "../unit-vectors.js";
import { scaledComponents } from "./components.js";
import { createMatcher } from "./matches.js";

/**
 * A word and its translation are about equally similar to the rest of their own languages, so
 * their sorted similarities are alike (Artetxe, Labaka and Agirre 2018, section 3.2). Both tables
 * need the same number of rows. Few of the pairs are right, but more than by chance.
 */
export function similarityPairs(source: Matrix, target: Matrix): WordPair[] {
  const { forward, backward } = createMatcher()(profiles(source), profiles(target));
  return [...forward, ...backward];
}

/** The sorted rows of √(XXᵀ), which is X·V·S⁻¹·Vᵀ·Xᵀ where X = U·S·Vᵀ. */
function profiles(vectors: Matrix): Matrix {
  const half = scaledComponents(vectors, 1 / 4);
  const similarities = multiplyTransposed(half, half);
  for (let row = 0; row < similarities.rows; row++) rowOf(similarities, row).sort();
  return standardize(similarities);
}
