// The alignment scorers of Glavaš, Franco-Salvador, Ponzetto and Rosso, "A Resource-Light Method for
// Cross-Lingual Semantic Textual Similarity". Each sees a text as the bag of its known words.
import type { Matrix } from "@clsts/kernels";
import { bagKnown } from "./bulk/known-pair.js";
import { type EncodedText, knownWords } from "./encoder.js";
import {
  alignmentScore,
  type Pairing,
  pairOneToOne,
  pairWithClosest,
  toLinks,
} from "./pairing/pairings.js";
import type { Relaxation, Scorer } from "./scorer.js";
import { clampCosine, cosineSimilarities, withKnownCosines } from "./similarities.js";
import { wordTable } from "./table/word-table.js";

/**
 * Each known word takes its closest word on the other side; the two directions are averaged. A text
 * with no known word has no score.
 */
export const greedy: Scorer = /* @__PURE__ */ alignmentScorer("greedy", {
  pair: (similarities) => [
    ...pairWithClosest(similarities, "row", () => 1 / (2 * similarities.rows)),
    ...pairWithClosest(similarities, "column", () => 1 / (2 * similarities.columns)),
  ],
  bound: (sourceGain, targetGain) => (sourceGain + targetGain) / 2,
});

/**
 * The best one-to-one total A of the known words' cosines, as A·(|S| + |T|) / (2·|S|·|T|). A text
 * with no known word has no score.
 */
export const optimal: Scorer = /* @__PURE__ */ alignmentScorer("optimal", {
  pair: (similarities) =>
    pairOneToOne(similarities, () => shareOfPair(similarities.rows, similarities.columns)),
  bound: (sourceGain, targetGain, rows, columns) =>
    Math.min(rows * sourceGain, columns * targetGain, rows, columns) * shareOfPair(rows, columns),
  scoreSentences(source, target) {
    const kernels = bagKnown(source, target);
    if (!kernels) return undefined;
    const { views, depth } = wordTable();
    const { bags } = views;
    const total = kernels.bestTotal(shareOfPair(bags[0].counts[0], bags[1].counts[0]), depth);
    return Number.isNaN(total) ? undefined : clampCosine(total);
  },
});

function shareOfPair(rows: number, columns: number): number {
  return (rows + columns) / (2 * rows * columns);
}

interface Alignment extends Pick<Relaxation, "bound"> {
  pair(similarities: Matrix): Pairing[];
  /** A quicker way to the same score, for the texts that it takes. */
  scoreSentences?(source: EncodedText, target: EncodedText): number | undefined;
}

function alignmentScorer(name: string, { pair, bound, scoreSentences }: Alignment): Scorer {
  const total = (similarities: Matrix): number | null =>
    similarities.data.length > 0 ? alignmentScore(similarities, pair(similarities)) : null;
  return Object.freeze({
    name,
    relaxation: {
      weights: ({ words }: EncodedText) => words.map((word) => Number(word.known)),
      gain: (cosine: number) => cosine,
      bound,
    },
    score: (source: EncodedText, target: EncodedText) =>
      scoreSentences?.(source, target) ?? withKnownCosines(source, target, total),
    explain(source: EncodedText, target: EncodedText) {
      const texts = [knownWords(source), knownWords(target)] as const;
      const similarities = cosineSimilarities(...texts);
      if (similarities.data.length === 0) return [];
      return toLinks(...texts, similarities, pair(similarities));
    },
  });
}
