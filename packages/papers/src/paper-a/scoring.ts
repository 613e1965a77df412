import { compare, type EncodedText, type Encoder, type Scorer } from "@clsts/scorers";
import { guardScorer } from "@clsts/scorers/internal";

export type Encoders = readonly [source: Encoder, target: Encoder];

/** Shows a scorer both sides' texts, and gives the function that scores a pair of them. */
export function prepareScoring(
  given: Scorer,
  sources: readonly EncodedText[],
  targets: readonly EncodedText[],
): (source: EncodedText, target: EncodedText) => number | null {
  const scorer = guardScorer(given).prepare?.(sources, targets) ?? given;
  return (source, target) => compare(source, target, { scorer }).score;
}
