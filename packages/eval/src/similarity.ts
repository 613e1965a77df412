import { assertSameLength, assertVaries } from "./assertions.js";
import { pearson, spearman } from "./correlation.js";

export interface SimilarityEvaluation {
  pearson: number;
  spearman: number;
  pairs: number;
  /** The pairs that have a score. The correlations are over these alone. */
  scored: number;
  /** `scored / pairs`. */
  coverage: number;
}

/**
 * Correlates a system's scores with gold ones. A `null` score is left out and lowers coverage.
 *
 * @throws As {@link pearson} does, on the scored pairs.
 */
export function evaluateSimilarity(
  scores: readonly (number | null)[],
  gold: readonly number[],
): SimilarityEvaluation {
  assertSameLength({ scores: scores.length, "gold scores": gold.length });
  assertVaries(gold, "gold scores");
  const given = scores.filter((score) => score !== null);
  const expected = gold.filter((_, pair) => scores[pair] !== null);
  assertVaries(given, "scores of the scored pairs");
  assertVaries(expected, "gold scores of the scored pairs");
  return {
    pearson: pearson(given, expected),
    spearman: spearman(given, expected),
    pairs: gold.length,
    scored: given.length,
    coverage: given.length / gold.length,
  };
}
