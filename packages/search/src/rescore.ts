import type { Control, Step } from "@clsts/kernels";
import { allocateFor, type Engine, type Workload } from "./engine.js";
import type { Match } from "./result.js";

/** Query `q` has the corpus texts from `starts[q]` up to `starts[q + 1]`. */
export interface Candidates {
  readonly starts: Int32Array;
  readonly texts: Int32Array;
  readonly margins: Float64Array;
}

export interface RescoreInput extends Omit<Candidates, "margins"> {
  /** NaN where a pair has no score. */
  readonly scores: Float64Array;
}

/** Each step scores one query's candidates. */
export function scoreCandidates(input: RescoreInput, { queries, corpus, scorer }: Workload): Step {
  const { starts, texts, scores } = input;
  return (query) => {
    for (let at = starts[query]; at < starts[query + 1]; at++) {
      scores[at] = scorer.score(queries[query], corpus[texts[at]]) ?? Number.NaN;
    }
  };
}

/** Adds a score to each candidate through `job`, and leaves out those that get none. */
export async function rescore(
  { starts, texts, margins }: Candidates,
  job: (input: RescoreInput) => { task: string; input: unknown; step: Step },
  { runner, signal, onProgress }: Engine & Control,
): Promise<Match[][]> {
  const count = starts.length - 1;
  const scores = new Float64Array(allocateFor(runner, starts[count] * 8));
  await runner.run({ ...job({ starts, texts, scores }), count, signal, onProgress });
  return Array.from({ length: count }, (_, query) => {
    const matches: Match[] = [];
    for (let at = starts[query]; at < starts[query + 1]; at++) {
      if (Number.isNaN(scores[at])) continue;
      matches.push({ index: texts[at], score: scores[at], margin: margins[at] });
    }
    return matches;
  });
}
