import type { Step } from "@clsts/kernels/internal";
import type { EncodedText, Scorer } from "@clsts/scorers";
import { guardScorer } from "@clsts/scorers/internal";

/** The texts that a scorer is run on. */
export interface Sides {
  readonly queries: readonly EncodedText[];
  readonly corpus: readonly EncodedText[];
}

/** What each thread holds of them. The scorer is prepared for these texts, and guarded. */
export interface Workload extends Sides {
  readonly scorer: Scorer;
}

/** Pair `p` is of `queries[p]` and `texts[p]`. */
export interface Pairs {
  readonly queries: Int32Array;
  readonly texts: Int32Array;
}

/** The pairs that one step scores. */
export const PAIRS_PER_STEP = 8;

export function prepareWorkload({ queries, corpus }: Sides, scorer: Scorer): Workload {
  const guarded = guardScorer(scorer);
  return { queries, corpus, scorer: guarded.prepare?.(queries, corpus) ?? guarded };
}

/** Each step writes some pairs' scores, with NaN where there is none. */
export function scorePairs(input: Pairs & { scores: Float64Array }, workload: Workload): Step {
  const { queries, texts, scores } = input;
  const { scorer } = workload;
  return (step) => {
    const end = Math.min(scores.length, (step + 1) * PAIRS_PER_STEP);
    for (let at = step * PAIRS_PER_STEP; at < end; at++) {
      const [source, target] = [workload.queries[queries[at]], workload.corpus[texts[at]]];
      scores[at] = scorer.score(source, target) ?? Number.NaN;
    }
  };
}
