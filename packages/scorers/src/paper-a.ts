// The three scorers of Glavaš, Franco-Salvador, Ponzetto and Rosso, "A Resource-Light Method for
// Cross-Lingual Semantic Textual Similarity". Each sees a text as the bag of its known words.
import type { Matrix } from "@clsts/kernels";
import {
  alignmentScore,
  type Pairing,
  pairOneToOne,
  pairWithClosest,
  toLinks,
} from "./alignment.js";
import { type EncodedText, knownWords } from "./encoder.js";
import { pairArena } from "./pair-arena.js";
import type { Relaxation, Scorer } from "./scorer.js";
import { clampCosine, cosineSimilarities, withKnownCosines } from "./similarities.js";

/** Each word takes its closest word on the other side; the two directions are averaged. */
export const greedy: Scorer = /* @__PURE__ */ alignmentScorer("greedy", {
  pair: (similarities) => [
    ...pairWithClosest(similarities, "row", () => 1 / (2 * similarities.rows)),
    ...pairWithClosest(similarities, "column", () => 1 / (2 * similarities.columns)),
  ],
  bound: (sourceGain, targetGain) => (sourceGain + targetGain) / 2,
});

/** The best one-to-one total A, as A·(|S| + |T|) / (2·|S|·|T|). */
export const optimal: Scorer = /* @__PURE__ */ alignmentScorer("optimal", {
  pair: (similarities) =>
    pairOneToOne(similarities, () => shareOfPair(similarities.rows, similarities.columns)),
  bound: (sourceGain, targetGain, rows, columns) =>
    Math.min(rows * sourceGain, columns * targetGain, rows, columns) * shareOfPair(rows, columns),
  scoreSentences(source, target) {
    const arena = pairArena();
    if (!arena.load(source, target)) return undefined;
    return clampCosine(arena.bestTotal(shareOfPair(arena.source.count, arena.target.count)));
  },
});

function shareOfPair(rows: number, columns: number): number {
  return (rows + columns) / (2 * rows * columns);
}

/** The cosine of the two texts' mean vectors. */
export const mean: Scorer = /* @__PURE__ */ Object.freeze({
  name: "mean",
  score(source: EncodedText, target: EncodedText) {
    const first = sumOfVectors(source);
    const second = sumOfVectors(target);
    const lengths = Math.sqrt(first.square * second.square);
    return lengths > 0 ? clampCosine(dot(first.sum, second.sum) / lengths) : null;
  },
});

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

interface VectorSum {
  readonly sum: Float64Array;
  readonly square: number;
}

/** Exact search asks for each text's sum once for every text on the other side. */
const sums = new WeakMap<EncodedText, VectorSum>();

function sumOfVectors(text: EncodedText): VectorSum {
  const cached = sums.get(text);
  if (cached) return cached;
  const { words } = knownWords(text);
  const sum = new Float64Array(words[0]?.vector?.length ?? 0);
  for (const { vector, norm } of words) {
    for (let k = 0; vector && k < sum.length; k++) sum[k] += norm * vector[k];
  }
  const result = { sum, square: dot(sum, sum) };
  sums.set(text, result);
  return result;
}

function dot(first: Float64Array, second: Float64Array): number {
  let sum = 0;
  for (let k = 0; k < first.length; k++) sum += first[k] * second[k];
  return sum;
}
