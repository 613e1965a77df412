import { inputError } from "@clsts/errors";
import { assertSameLength } from "./assertions.js";

type Scores = readonly (number | null)[];

/** The outcome of accepting every pair whose score is `threshold` or more. */
export interface PrecisionRecall {
  threshold: number;
  precision: number;
  recall: number;
}

export interface DetectionEvaluation {
  averagePrecision: number;
  recallAt90: number;
  recallAt80: number;
  pairs: number;
  positives: number;
  /** The pairs that have a score. No threshold accepts the others, so they can only lower recall. */
  scored: number;
  /** `scored / pairs`. */
  coverage: number;
}

/**
 * How well scores set the true pairs, such as parallel sentences, apart from the false.
 *
 * @throws As {@link precisionRecallCurve} does.
 */
export function evaluateDetection(scores: Scores, gold: readonly boolean[]): DetectionEvaluation {
  const curve = precisionRecallCurve(scores, gold);
  const scored = scores.filter((score) => score !== null).length;
  return {
    averagePrecision: averagePrecision(curve),
    recallAt90: recallAtPrecision(curve, 0.9),
    recallAt80: recallAtPrecision(curve, 0.8),
    pairs: gold.length,
    positives: gold.filter(Boolean).length,
    scored,
    coverage: scored / gold.length,
  };
}

/**
 * A point for each distinct score, from the highest down, so tied pairs are accepted together.
 * Recall ends below 1 if a true pair's score is `null`.
 *
 * @throws `CLSTS_UNDEFINED_METRIC` unless there are both true and false pairs, and
 * `CLSTS_INVALID_EVALUATION` for unequal lengths or a score that is not finite.
 */
export function precisionRecallCurve(scores: Scores, gold: readonly boolean[]): PrecisionRecall[] {
  assertSameLength({ scores: scores.length, "gold labels": gold.length });
  const positives = countPositives(gold);
  const ranked = scoredPairs(scores, gold).sort((a, b) => b.score - a.score);
  const curve: PrecisionRecall[] = [];
  let hits = 0;
  for (const [index, { score, isTrue }] of ranked.entries()) {
    if (isTrue) hits++;
    if (ranked.at(index + 1)?.score === score) continue;
    curve.push({ threshold: score, precision: hits / (index + 1), recall: hits / positives });
  }
  return curve;
}

/** Each point's precision, weighted by the recall that it adds, with no interpolation. 0 for no points. */
export function averagePrecision(curve: readonly PrecisionRecall[]): number {
  const gain = (index: number) => curve[index].recall - (index > 0 ? curve[index - 1].recall : 0);
  return curve.reduce((sum, { precision }, index) => sum + precision * gain(index), 0);
}

/**
 * The highest recall at which precision is `precision` or more, or 0 if it never is.
 *
 * @throws `CLSTS_INVALID_EVALUATION` unless `precision` is from 0 to 1.
 */
export function recallAtPrecision(curve: readonly PrecisionRecall[], precision: number): number {
  if (!(precision >= 0 && precision <= 1)) {
    const message = `The precision is ${precision}. Give a share from 0 to 1, such as 0.9.`;
    throw inputError("CLSTS_INVALID_EVALUATION", message);
  }
  return curve.findLast((point) => point.precision >= precision)?.recall ?? 0;
}

function countPositives(gold: readonly boolean[]): number {
  const positives = gold.filter(Boolean).length;
  if (positives > 0 && positives < gold.length) return positives;
  const message = `${positives} of ${gold.length} gold labels are true. Give both true and false pairs.`;
  throw inputError("CLSTS_UNDEFINED_METRIC", message);
}

function scoredPairs(scores: Scores, gold: readonly boolean[]) {
  return scores.flatMap((score, index) => {
    if (score === null) return [];
    if (Number.isFinite(score)) return [{ score, isTrue: gold[index] }];
    const message = `The scores hold ${score} at index ${index}. Give a finite number, or null for none.`;
    throw inputError("CLSTS_INVALID_EVALUATION", message);
  });
}
