import { evaluateRetrieval, type RetrievalEvaluation } from "@clsts/eval";

/** As `evaluateRetrieval`, where the right answer for `rankings[i]` is the candidate `sample[i]`. */
export function evaluateSample(
  rankings: readonly (readonly number[])[],
  sample: readonly number[],
): RetrievalEvaluation {
  return evaluateRetrieval(
    rankings.map((ranking, at) => ranking.map((index) => (index === sample[at] ? at : -1))),
  );
}
