import type { Word } from "@clsts/scorers";
import { inputError } from "./errors.js";

/** The length that all the words' vectors have, or 0 if none has a vector. */
export function commonDimensions(lists: readonly { readonly words: readonly Word[] }[]): number {
  let dimensions = 0;
  for (const { words } of lists) {
    for (const { vector } of words) {
      if (!vector || vector.length === dimensions) continue;
      if (dimensions > 0) {
        const message = `Vectors of ${dimensions} and of ${vector.length} dimensions cannot be compared.`;
        throw inputError("CLSTS_DIMENSION_MISMATCH", message);
      }
      dimensions = vector.length;
    }
  }
  return dimensions;
}
