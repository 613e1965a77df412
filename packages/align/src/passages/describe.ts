import type { Scorer } from "@clsts/scorers";
import { scoreUnlessTooLong } from "@clsts/scorers/internal";
import { joinTexts } from "../join-texts.js";
import { type Evidence, extent, type Range, type Step, totalEvidence } from "./evidence.js";
import type { Fragment, TextSpan } from "./fragments.js";
import type { Run } from "./select.js";

/** One to three sentences of the suspect, and their counterpart in the source. */
export interface PassagePair {
  readonly suspect: TextSpan;
  readonly source: TextSpan;
  /** `null` only if a `scorer` was given, and gave none. */
  readonly score: number | null;
}

/** A stretch of the suspect, and the stretch of a source that says the same. */
export interface TranslatedPassage {
  readonly suspect: TextSpan;
  /** `index` is the source's place in the list. */
  readonly source: TextSpan & { readonly index: number };
  /** The mean of the pairs' scores, by their lengths. `null` if no pair has one. */
  readonly score: number | null;
  /** Grows with the number of matching words and their closeness. It is not a probability. */
  readonly evidence: number;
  /** In reading order. The sentences between them have no counterpart. */
  readonly pairs: readonly PassagePair[];
}

/** A run in terms of the documents' texts, with the scores of `scorer` if there is one. */
export function describeRun(
  { source: index, steps }: Run,
  { suspect, source }: Evidence,
  scorer?: Scorer,
): TranslatedPassage {
  const scoreOf = (step: Step): number | null =>
    scorer
      ? scoreUnlessTooLong(
          scorer,
          joinTexts(suspect.slice(...step.suspect)),
          joinTexts(source.slice(...step.source)),
        )
      : step.score;
  const paired = steps
    .filter((step) => step.words > 0)
    .map((step) => ({ ...step, score: scoreOf(step) }));
  return {
    suspect: spanOf(suspect, extent(steps, "suspect")),
    source: { index, ...spanOf(source, extent(steps, "source")) },
    score: meanScore(paired),
    evidence: totalEvidence(steps),
    pairs: paired.map((step) => ({
      suspect: spanOf(suspect, step.suspect),
      source: spanOf(source, step.source),
      score: step.score,
    })),
  };
}

function meanScore(pairs: readonly { words: number; score: number | null }[]): number | null {
  let [total, weight] = [0, 0];
  for (const { words, score } of pairs) {
    if (score === null) continue;
    total += words * score;
    weight += words;
  }
  return weight > 0 ? total / weight : null;
}

function spanOf(fragments: readonly Fragment[], [first, next]: Range): TextSpan {
  return { start: fragments[first].start, end: fragments[next - 1].end };
}
