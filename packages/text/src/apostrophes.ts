import { fold } from "./fold.js";

const ENGLISH_CLITIC = /^(?:s|m|d|re|ve|ll)$/;

/** Words of French, Italian and Catalan that lose their last vowel before another. */
const ELIDED_WORD =
  /^(?:[cdjlmnstv]|\p{L}*qu|(?:a|be|co|da|de|ne|nu|que|su)ll|(?:alc|ciasc|ness)?un|anch|com|cos|dov|mezz|quest|sant|senz|tutt)$/u;

/**
 * Where a word is cut at an apostrophe, counted from the apostrophe: -1 in do|n't, 0 in it|'s and
 * 1 in l'|eau. It is not cut in O'Brien, aujourd'hui or м'ясо. These are the forms that spaCy's
 * vectors hold, and the rules of the languages do not collide, so none needs to be named.
 */
export function cutAtApostrophe(before: string, after: string): -1 | 0 | 1 | undefined {
  const ending = fold(after);
  if (ENGLISH_CLITIC.test(ending)) return 0;
  if (ending === "t") return /.n$/i.test(before) ? -1 : undefined;
  return ELIDED_WORD.test(fold(before)) ? 1 : undefined;
}
