// How long a text may be, and what a batch does about one that is longer.
import { inputError } from "@clsts/errors";
import { fold, tokenize } from "@clsts/text";
import type { EncodedText } from "./encoder.js";
import type { Scorer } from "./scorer.js";

/** The most words that a text may have where words are paired, which takes up to cubic time. */
export const MAXIMUM_WORDS = 4000;

/** Each of the many steps of Gromov-Wasserstein takes cubic time. This size takes seconds. */
export const MAXIMUM_SHAPE_WORDS = 300;

/** The limit that keeps a text out of a search by the named scorer, such as "4000 words", if any. */
export function exceededLimit(text: string, scorer?: string): string | undefined {
  const comparesShapes = scorer === "gromov";
  // No word is shorter than a character, which spares nearly every text the count.
  if (text.length <= (comparesShapes ? MAXIMUM_SHAPE_WORDS : MAXIMUM_WORDS)) return undefined;
  const tokens = tokenize(text);
  if (tokens.length > MAXIMUM_WORDS) return `${MAXIMUM_WORDS} words`;
  if (!comparesShapes) return undefined;
  const forms = new Set(tokens.map((token) => fold(token.text)));
  return forms.size > MAXIMUM_SHAPE_WORDS ? `${MAXIMUM_SHAPE_WORDS} distinct words` : undefined;
}

export function checkWordCount(words: number): void {
  if (words <= MAXIMUM_WORDS) return;
  throw inputError(
    "CLSTS_TEXT_TOO_LONG",
    `A text has ${words} words, and at most ${MAXIMUM_WORDS} can be paired. ` +
      "Split it into paragraphs or sentences.",
  );
}

export function isTooLongError(error: unknown): error is Error {
  return Object(error).code === "CLSTS_TEXT_TOO_LONG";
}

/** For work in which a score is only reported, and so is not worth failing for. */
export function scoreUnlessTooLong(
  scorer: Scorer,
  source: EncodedText,
  target: EncodedText,
): number | null {
  try {
    return scorer.score(source, target);
  } catch (error) {
    if (isTooLongError(error)) return null;
    throw error;
  }
}
