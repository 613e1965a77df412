import type { Finding } from "./differences/difference.js";
import { findContradictions } from "./differences/differences.js";
import { type LinkedPair, withLinks } from "./differences/linked-pair.js";
import { substitutionLoss } from "./differences/substitution.js";
import type { EncodedText } from "./encoder.js";
import { basedOnWeighted, type Lowered, type Scorer } from "./scorer.js";
import { clampCosine } from "./similarities.js";
import { hasEvidence, totalWeight, weighted } from "./weighted.js";

/** A contradiction undoes about this many words, and never more than this share of a score. */
const UNDONE = { words: 2.5, share: 0.5 };
/** Between these scores texts come to speak of one thing, and only then can they disagree. */
const RELATED = { from: 0.3, to: 0.6 };
/** Substitutions leave this share of a score, so that unrelated texts keep an order. */
const LEAST_KEPT = 0.1;

/**
 * The default scorer: `weighted`, lowered for plain words that only one text has, and by
 * contradictions. One contradiction halves the score of a short sentence, and counts for less the
 * longer the texts are. Each link's weight is lowered alike.
 */
export const meaning: Scorer & Required<Pick<Scorer, "similarities" | "explain">> =
  /* @__PURE__ */ basedOnWeighted(
    {
      name: "meaning",
      similarities: weighted.similarities,
      relaxation: weighted.relaxation,
      score(source: EncodedText, target: EncodedText) {
        return withLinks(source, target, (pair) =>
          hasEvidence(pair.similarities) ? lower(weightedScore(pair), pair).score : null,
        );
      },
      explain(source: EncodedText, target: EncodedText) {
        const kept = withLinks(source, target, (pair) =>
          keptShare(weightedScore(pair), pair, findContradictions(pair)),
        );
        const links = weighted.explain?.(source, target) ?? [];
        return links.map((link) => ({ ...link, weight: link.weight * kept }));
      },
    },
    {
      lower: (score, source, target) => withLinks(source, target, (pair) => lower(score, pair)),
    },
  );

function lower(score: number, pair: LinkedPair): Lowered {
  const found = score > RELATED.from ? findContradictions(pair) : [];
  const contradiction = found.reduce((most, { certainty = 1 }) => Math.max(most, certainty), 0);
  return { score: score * keptShare(score, pair, found), contradiction };
}

function keptShare(score: number, pair: LinkedPair, contradictions: readonly Finding[]): number {
  if (score <= 0) return 1;
  const words = (pair.source.words.length + pair.target.words.length) / 2;
  const related = Math.max(0, Math.min(1, (score - RELATED.from) / (RELATED.to - RELATED.from)));
  const share = related * Math.min(UNDONE.share, UNDONE.words / words);
  let kept = Math.max(LEAST_KEPT, 1 - substitutionLoss(score, pair) / score);
  for (const { certainty = 1 } of contradictions) kept *= 1 - certainty * share;
  return kept;
}

function weightedScore({ source, target, similarities, targetOf }: LinkedPair): number {
  const [sourceTotal, targetTotal] = [totalWeight(source), totalWeight(target)];
  let sum = 0;
  for (let row = 0; row < similarities.rows; row++) {
    const column = targetOf[row];
    if (column < 0) continue;
    const weight =
      (source.words[row].weight / sourceTotal + target.words[column].weight / targetTotal) / 2;
    sum += weight * similarities.data[row * similarities.columns + column];
  }
  return clampCosine(sum);
}
