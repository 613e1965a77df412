import type { EncodedText } from "@clsts/scorers";
import { lengthInLetters } from "@clsts/text/internal";
import type { Point } from "./band.js";

/** An encoded sentence with its text, whose punctuation is evidence too. */
export interface Sentence extends EncodedText {
  readonly text: string;
}

/** What can be said of a sentence without knowing its language. */
export interface Outline {
  /** Of its words, in letters. */
  readonly length: number;
  /** Its last mark as English writes it, before any closing quotes, or the empty string. */
  readonly ending: string;
  /** It ends inside a bracket, so it was probably cut at an abbreviation. */
  readonly isOpen: boolean;
}

const ENDING = /([.!?:;。۔।؟؛])[\s»«"'“”‘’)」』\u200e\u200f]*$/;
const LATIN_MARKS: Record<string, string> = { "。": ".", "۔": ".", "।": ".", "؟": "?", "؛": ";" };
const LONGEST_ENDING = 16;
/** A longer run of omissions is missing text, and says nothing of the two languages. */
const LONGEST_COUNTED_GAP = 3;
/** Characters added to both sides, which keeps a tiny text's ratio near 1. */
const RATIO_PRIOR = 200;

export function outlineOf({ text, tokens }: Sentence): Outline {
  const mark = ENDING.exec(text.trimEnd().slice(-LONGEST_ENDING).normalize("NFKC"))?.[1] ?? "";
  return {
    length: tokens.reduce((sum, token) => sum + lengthInLetters(token.text.normalize()), 0),
    ending: mark === ";" && /[α-ω]/.test(text) ? "?" : (LATIN_MARKS[mark] ?? mark),
    isOpen: /[(（][^()（）]*$/.test(text),
  };
}

export function lengthOf(outlines: readonly Outline[], start: number, count: number): number {
  let sum = 0;
  for (let at = start; at < start + count; at++) sum += outlines[at].length;
  return sum;
}

/** Target characters for each source character, in the stretches that a path pairs. */
export function lengthRatio(
  source: readonly Outline[],
  target: readonly Outline[],
  path: readonly Point[],
): number {
  let [sourceLength, targetLength] = [RATIO_PRIOR, RATIO_PRIOR];
  let lastPaired = 0;
  for (let step = 1; step < path.length; step++) {
    const [row, column] = path[step];
    if (row === path[step - 1][0] || column === path[step - 1][1]) continue;
    const [top, left] = path[step - 1 - lastPaired > LONGEST_COUNTED_GAP ? step - 1 : lastPaired];
    sourceLength += lengthOf(source, top, row - top);
    targetLength += lengthOf(target, left, column - left);
    lastPaired = step;
  }
  return targetLength / sourceLength;
}
