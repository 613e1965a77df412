import type { Scorer, SecondOpinion } from "@clsts/scorers";
import { scoreUnlessTooLong } from "@clsts/scorers/internal";
import { joinTexts } from "../join-texts.js";
import { type Evidence, extent, type Range, type Step, totalEvidence } from "./evidence.js";
import type { Fragment, TextSpan } from "./fragments.js";
import type { Run } from "./select.js";

/** One to three sentences of the suspect, and their counterpart in the source. */
export interface PassagePair {
  readonly suspect: TextSpan;
  readonly source: TextSpan;
  /** That of `weighted`, on which the evidence rests. */
  readonly score: number;
  /** Only if a `scorer` was given. */
  readonly secondOpinion?: SecondOpinion;
}

/** A stretch of the suspect, and the stretch of a source that says the same. */
export interface TranslatedPassage {
  readonly suspect: TextSpan;
  /** `index` is the source's place in the list. */
  readonly source: TextSpan & { readonly index: number };
  /** The mean of the pairs' scores, by their lengths. */
  readonly score: number;
  /** The same mean of the pairs' second opinions. */
  readonly secondOpinion?: SecondOpinion;
  /** Grows with the number of matching words and their closeness. It is not a probability. */
  readonly evidence: number;
  /** In reading order. The sentences between them have no counterpart. */
  readonly pairs: readonly PassagePair[];
}

/** A run in terms of the documents' texts, with the opinion of `scorer` if there is one. */
export function describeRun(
  { source: index, steps }: Run,
  { suspect, source }: Evidence,
  scorer?: Scorer,
): TranslatedPassage {
  const paired = steps.filter((step) => step.words > 0);
  const scores = paired.map((step) => step.score);
  const opinions = paired.map((step) => {
    const sides = [suspect.slice(...step.suspect), source.slice(...step.source)];
    return scorer ? scoreUnlessTooLong(scorer, joinTexts(sides[0]), joinTexts(sides[1])) : null;
  });
  const opinion = (score: number | null) =>
    scorer && { secondOpinion: { scorer: scorer.name, score } };
  return {
    suspect: spanOf(suspect, extent(steps, "suspect")),
    source: { index, ...spanOf(source, extent(steps, "source")) },
    score: meanByLength(scores, paired) ?? 0,
    ...opinion(meanByLength(opinions, paired)),
    evidence: totalEvidence(steps),
    pairs: paired.map((step, at) => ({
      suspect: spanOf(suspect, step.suspect),
      source: spanOf(source, step.source),
      score: step.score,
      ...opinion(opinions[at]),
    })),
  };
}

function meanByLength(scores: readonly (number | null)[], steps: readonly Step[]): number | null {
  let [total, weight] = [0, 0];
  for (const [at, score] of scores.entries()) {
    if (score === null) continue;
    total += steps[at].words * score;
    weight += steps[at].words;
  }
  return weight > 0 ? total / weight : null;
}

function spanOf(fragments: readonly Fragment[], [first, next]: Range): TextSpan {
  return { start: fragments[first].start, end: fragments[next - 1].end };
}
