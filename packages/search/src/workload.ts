import type { EncodedText, Scorer } from "@clsts/scorers";
import { guardScorer } from "@clsts/scorers/internal";

/** What each thread holds of a search. The scorer is prepared for these texts, and guarded. */
export interface Workload {
  readonly queries: readonly EncodedText[];
  readonly corpus: readonly EncodedText[];
  readonly scorer: Scorer;
}

export function prepareWorkload(
  queries: readonly EncodedText[],
  corpus: readonly EncodedText[],
  scorer: Scorer,
): Workload {
  const guarded = guardScorer(scorer);
  return { queries, corpus, scorer: guarded.prepare?.(queries, corpus) ?? guarded };
}
