import type { EncodedText } from "@clsts/scorers";
import { lengthInLetters } from "@clsts/text/internal";

/** What can be compared of two texts without knowing their languages. */
export interface Surface {
  /** The same for texts that differ only in case, spacing and punctuation. */
  readonly wording: string;
  /** The letters in its words, where a Chinese character counts for several. */
  readonly length: number;
  readonly numbers: ReadonlySet<string>;
}

const THOUSANDS_SEPARATOR = /(?<=\d)[.,'’\s](?=\d{3}(?!\d))/g;

const NO_NUMBERS: ReadonlySet<string> = new Set();

export function surfaceOf(text: EncodedText): Surface {
  // Tokens take far more memory than words. Only a sentence encoder's one word has no form.
  const wording = text.words
    .map(({ form }, at) => form || text.tokens[at].text.normalize().toLowerCase())
    .join(" ");
  return {
    wording,
    length: lengthInLetters(wording.replaceAll(" ", "")),
    numbers: numbersIn(wording),
  };
}

/** Runs of digits with no leading zeros, so that 3,5 is 3.5 and 01.02.2020 is 2/1/2020. */
export function numbersIn(text: string): ReadonlySet<string> {
  const numbers = text.replace(THOUSANDS_SEPARATOR, "").match(/[1-9]\d*/g);
  return numbers ? new Set(numbers) : NO_NUMBERS;
}

/** From 0, when both have the same numbers or none, towards 1 as more are on one side only. */
export function numberMismatch({ numbers: source }: Surface, { numbers: target }: Surface): number {
  const shared = [...source].filter((number) => target.has(number)).length;
  const all = source.size + target.size;
  return (all - 2 * shared) / (all + 1);
}

/**
 * The difference in length, over the spread that translations of that length have (Gale and Church
 * 1993). `ratio` is the usual length of a target over that of its source.
 */
export function lengthMismatch(source: Surface, target: Surface, ratio: number): number {
  const expected = source.length * ratio;
  return Math.abs(expected - target.length) / Math.sqrt((expected + target.length) / 2);
}
