import { dotProducts, type Matrix } from "@clsts/kernels";
import type { EncodedText } from "./encoder.js";
import { inputError } from "./errors.js";

/** The most words that a text may have where words are paired, which takes up to cubic time. */
export const MOST_WORDS = 4000;

/** The cosine of each source word (rows) with each target word. It is 0 without a vector. */
export function cosineSimilarities(source: EncodedText, target: EncodedText): Matrix {
  const longest = Math.max(source.words.length, target.words.length);
  if (longest > MOST_WORDS) {
    throw inputError(
      "CLSTS_TEXT_TOO_LONG",
      `A text has ${longest} words, and at most ${MOST_WORDS} can be paired. ` +
        "Split it into paragraphs or sentences.",
    );
  }
  return dotProducts(
    source.words.map((word) => word.vector),
    target.words.map((word) => word.vector),
  );
}

/** Rounding can take the cosine of a vector with itself just past 1. */
export function clampCosine(value: number): number {
  return Math.max(-1, Math.min(1, value));
}
