import type { Word } from "@clsts/scorers";
import { inputError } from "./errors.js";

/** The length that all the words' vectors have, or 0 if none has a vector. */
export function commonDimensions(lists: readonly { readonly words: readonly Word[] }[]): number {
  let dimensions = 0;
  for (const { words } of lists) {
    for (const { vector } of words) {
      if (vector) dimensions = agreeOnDimensions(dimensions, vector.length);
    }
  }
  return dimensions;
}

/** The one length of two vectors, where 0 stands for none. */
export function agreeOnDimensions(first: number, second: number): number {
  if (first === second || first === 0 || second === 0) return first || second;
  const message = `Vectors of ${first} and of ${second} dimensions cannot be compared.`;
  throw inputError("CLSTS_DIMENSION_MISMATCH", message);
}
