import type { EncodedText } from "@clsts/scorers";
import { poolWords } from "./layout/pooling.js";
import { agreeOnDimensions } from "./layout/words.js";

/**
 * Each text as one vector of unit length, or `null` if none of its words has a vector. It is what
 * search guesses its candidates by: the mean of the words' vectors, by the roots of their weights.
 *
 * @throws `CLSTS_DIMENSION_MISMATCH`.
 */
export function embed(encoded: readonly EncodedText[]): (Float32Array | null)[] {
  return encoded.map(({ words }) => {
    const dimensions = words.reduce(
      (known, { vector }) => agreeOnDimensions(known, vector?.length ?? 0),
      0,
    );
    const pooled = new Float32Array(dimensions);
    return poolWords(pooled, words) ? pooled : null;
  });
}
