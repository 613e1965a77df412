import type { Matrix } from "@clsts/kernels";
import { LEAST_KEPT } from "./constants.js";
import { contradict, leastRelated, type Weighing } from "./contradict.js";
import { findContradictions } from "./differences/differences.js";
import {
  chargedShare,
  leastSubstitutionLoss,
  substitutionLoss,
} from "./differences/substitution.js";
import { countWords, type EncodedText } from "./encoder.js";
import { type LinkedPair, link } from "./pairing/linked-pair.js";
import { pairArena } from "./pairing/pair-arena.js";
import { basedOnWeighted, type Lowered, type Scorer } from "./scorer.js";
import { type Entries, wordTable } from "./table/word-table.js";
import { hasEvidence, weighted } from "./weighted.js";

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
        const judged = wordTable().bulk?.judge.weigh(source, target);
        if (judged) return lower(judged).score;
        const pair = link(source, target);
        return hasEvidence(pair.similarities) ? lower(weigh(pair.score, pair)).score : null;
      },
      explain(source: EncodedText, target: EncodedText) {
        const pair = link(source, target);
        const { kept } = weigh(pair.score, pair);
        const links = weighted.explain?.(source, target) ?? [];
        return links.map((each) => ({ ...each, weight: each.weight * kept }));
      },
    },
    {
      lower(score, source, target) {
        if (!canLose(score, source, target)) return { score, contradiction: 0 };
        const judged = wordTable().bulk?.judge.weigh(source, target, score);
        return lower(judged ?? weigh(score, link(source, target)));
      },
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

function lower({ score, kept, contradiction }: Weighing): Lowered {
  return { score: score * kept, contradiction };
}

function weigh(score: number, pair: LinkedPair): Weighing {
  const words = meanLength(pair.source, pair.target);
  const kept = score > 0 ? Math.max(LEAST_KEPT, 1 - substitutionLoss(score, pair) / score) : 1;
  // Most of the pairs that a search meets end here.
  if (score * kept <= leastRelated(words)) return { score, kept, contradiction: 0 };
  return contradict({ score, kept }, words, findContradictions(pair));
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
