import { inputError } from "@clsts/errors";
import { assertCount } from "./assertions.js";

/** For each query, candidates' indices from best to worst. Query i's right answer is index i. */
type Rankings = readonly (readonly number[])[];

export interface RetrievalEvaluation {
  p1: number;
  p5: number;
  queries: number;
  /** The queries with at least one candidate. The others count as misses. */
  answered: number;
  /** `answered / queries`. */
  coverage: number;
}

/**
 * The share of all queries whose right answer is among their first `k` candidates.
 *
 * @throws `CLSTS_INVALID_EVALUATION` for no queries, or unless `k` is a whole number from 1 up.
 */
export function precisionAtK(rankings: Rankings, k: number): number {
  assertCount(k, "k");
  if (rankings.length === 0) {
    throw inputError("CLSTS_INVALID_EVALUATION", "There are no queries. Give at least one.");
  }
  const hits = rankings.filter((ranking, query) => ranking.slice(0, k).includes(query));
  return hits.length / rankings.length;
}

/**
 * Precision at 1 and at 5, with coverage.
 *
 * @throws `CLSTS_INVALID_EVALUATION` for no queries.
 */
export function evaluateRetrieval(rankings: Rankings): RetrievalEvaluation {
  const answered = rankings.filter((ranking) => ranking.length > 0).length;
  return {
    p1: precisionAtK(rankings, 1),
    p5: precisionAtK(rankings, 5),
    queries: rankings.length,
    answered,
    coverage: answered / rankings.length,
  };
}
