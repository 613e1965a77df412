import type { Matrix } from "@clsts/kernels";
import { findContradictions } from "./differences/differences.js";
import {
  chargedShare,
  leastSubstitutionLoss,
  ramp,
  substitutionLoss,
} from "./differences/substitution.js";
import { countWords, type EncodedText } from "./encoder.js";
import { type LinkedPair, link } from "./pairing/linked-pair.js";
import { pairArena } from "./pairing/pair-arena.js";
import { basedOnWeighted, type Lowered, type Scorer } from "./scorer.js";
import { type Entries, wordTable } from "./table/word-table.js";
import { hasEvidence, weighted } from "./weighted.js";

/** A contradiction undoes about this many words, and never more than this share of a score. */
const UNDONE = { words: 2.5, share: 0.5 };
/** Between these scores texts come to speak of one thing, and only then can they disagree. */
const RELATED = { from: 0.3, to: 0.6 };
/** Long texts share that much by chance, and one word moves their score less, so they start later. */
const LATER = { by: 0.15, words: { from: 4, to: 12 } };
/** Substitutions leave this share of a score, so that unrelated texts keep an order. */
const LEAST_KEPT = 0.1;

/**
 * The default scorer: `weighted`, lowered for what only one short text says, and by
 * contradictions. One contradiction halves the score of a short sentence, and counts for less the
 * longer the texts are. Each link's weight is lowered alike.
 */
export const meaning: Scorer & Required<Pick<Scorer, "similarities" | "explain">> =
  /* @__PURE__ */ basedOnWeighted(
    {
      name: "meaning",
      similarities: weighted.similarities,
      relaxation: weighted.relaxation && { ...weighted.relaxation, tighten },
      score(source: EncodedText, target: EncodedText) {
        const pair = link(source, target);
        return hasEvidence(pair.similarities) ? lower(pair.score, pair).score : null;
      },
      explain(source: EncodedText, target: EncodedText) {
        const pair = link(source, target);
        const { kept } = weigh(pair.score, pair);
        const links = weighted.explain?.(source, target) ?? [];
        return links.map((each) => ({ ...each, weight: each.weight * kept }));
      },
    },
    {
      lower: (score, source, target) =>
        canLose(score, source, target)
          ? lower(score, link(source, target))
          : { score, contradiction: 0 },
    },
  );

/** False where no links would lower the score, so that they need not be made. */
function canLose(score: number, source: EncodedText, target: EncodedText): boolean {
  const words = meanLength(source, target);
  return score > leastRelated(words) || chargedShare(words) > 0;
}

function meanLength(source: EncodedText, target: EncodedText): number {
  return (countWords(source) + countWords(target)) / 2;
}

/** The score up to which texts of this length are too far apart to contradict each other. */
function leastRelated(words: number): number {
  return RELATED.from + LATER.by * ramp(words, LATER.words);
}

function lower(score: number, pair: LinkedPair): Lowered {
  const { kept, contradiction } = weigh(score, pair);
  return { score: score * kept, contradiction };
}

/** The share of a score that is kept, and the certainty of the surest contradiction. */
function weigh(score: number, pair: LinkedPair): { kept: number; contradiction: number } {
  let kept = score > 0 ? Math.max(LEAST_KEPT, 1 - substitutionLoss(score, pair) / score) : 1;
  let contradiction = 0;
  const words = meanLength(pair.source, pair.target);
  const from = leastRelated(words);
  // Most of the pairs that a search meets end here.
  if (score * kept <= from) return { kept, contradiction };
  const related = ramp(score, { from, to: RELATED.to });
  const share = related * Math.min(UNDONE.share, UNDONE.words / words);
  for (const { certainty = 1 } of findContradictions(pair)) {
    kept *= 1 - certainty * share;
    contradiction = Math.max(contradiction, certainty);
  }
  return { kept, contradiction };
}

/**
 * Unrelated texts score far under the bound of `weighted`, which would so rule out few of them.
 * Gains that are too high only make the loss too low.
 */
function tighten(gains: Matrix, source: EncodedText, target: EncodedText): number {
  const table = wordTable();
  table.makeRoom();
  const [ours, theirs] = [table.list(source), table.list(target)];
  const closest = pairArena().closest(gains);
  const most = (weightedMean(ours, closest.ofRows) + weightedMean(theirs, closest.ofColumns)) / 2;
  return Math.max(LEAST_KEPT * most, most - leastSubstitutionLoss(most, gains, ours, theirs));
}

function weightedMean(entries: Entries, values: Float32Array): number {
  const table = wordTable();
  let sum = 0;
  for (let at = 0; at < entries.length; at++) sum += table.weights[entries[at]] * values[at];
  return sum / table.totalWeight(entries);
}
