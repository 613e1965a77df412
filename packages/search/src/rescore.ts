import type { Control, Step } from "@clsts/kernels";
import { allocateFor, type Engine, type Workload } from "./engine.js";
import type { Match } from "./result.js";
import type { Candidate } from "./shortlist.js";

export interface RescoreInput {
  /** Query `q` has the candidates from `starts[q]` up to `starts[q + 1]`. */
  readonly starts: Int32Array;
  readonly candidates: Int32Array;
  /** NaN where a pair has no score. */
  readonly scores: Float64Array;
}

/** Each step scores one query's candidates. */
export function scoreCandidates(input: RescoreInput, { queries, corpus, scorer }: Workload): Step {
  const { starts, candidates, scores } = input;
  return (query) => {
    for (let at = starts[query]; at < starts[query + 1]; at++) {
      scores[at] = scorer.score(queries[query], corpus[candidates[at]]) ?? Number.NaN;
    }
  };
}

/** Adds the scorer's value to each candidate, and leaves out those that it gives none. */
export async function rescore(
  workload: Workload,
  shortlists: readonly (readonly Candidate[])[],
  { runner, brief, signal, onProgress }: Engine & Control,
): Promise<Match[][]> {
  const count = shortlists.length;
  const starts = new Int32Array(count + 1);
  for (const [query, list] of shortlists.entries()) starts[query + 1] = starts[query] + list.length;
  const candidates = new Int32Array(shortlists.flatMap((list) => list.map(({ index }) => index)));
  const scores = new Float64Array(allocateFor(runner, candidates.length * 8));
  const input = { starts, candidates, scores };
  const step = scoreCandidates(input, workload);
  brief?.();
  await runner.run({ task: "scoreCandidates", input, count, step, signal, onProgress });
  return shortlists.map((list, query) =>
    list
      .map(({ index, margin }, place) => ({ index, score: scores[starts[query] + place], margin }))
      .filter(({ score }) => !Number.isNaN(score)),
  );
}
