import {
  LATER_BY,
  LATER_FROM_WORDS,
  LATER_TO_WORDS,
  RELATED_FROM,
  RELATED_TO,
} from "./constants.js";
import type { Finding } from "./differences/difference.js";
import { ramp } from "./differences/substitution.js";

/** A contradiction undoes about this many words, and never more than this share of a score. */
const UNDONE = { words: 2.5, share: 0.5 };
const LATER_WORDS = { from: LATER_FROM_WORDS, to: LATER_TO_WORDS };

/** What `meaning` makes of a score of `weighted`. */
export interface Weighing {
  readonly score: number;
  /** The share of it that is kept. */
  readonly kept: number;
  /** The certainty of the surest contradiction. */
  readonly contradiction: number;
}

/** The score up to which texts of this length are too far apart to contradict each other. */
export function leastRelated(words: number): number {
  return RELATED_FROM + LATER_BY * ramp(words, LATER_WORDS);
}

/** Takes the cost of two related texts' contradictions from what substitutions have kept. `words` is their mean length. */
export function contradict(
  { score, kept: before }: Omit<Weighing, "contradiction">,
  words: number,
  contradictions: readonly Finding[],
): Weighing {
  const related = ramp(score, { from: leastRelated(words), to: RELATED_TO });
  const share = related * Math.min(UNDONE.share, UNDONE.words / words);
  let [kept, contradiction] = [before, 0];
  for (const { certainty = 1 } of contradictions) {
    kept *= 1 - certainty * share;
    contradiction = Math.max(contradiction, certainty);
  }
  return { score, kept, contradiction };
}
