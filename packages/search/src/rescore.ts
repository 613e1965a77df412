import type { Control } from "@clsts/kernels";
import type { Step } from "@clsts/kernels/internal";
import { allocateFor, type Engine } from "./engine.js";
import type { Match } from "./result.js";
import type { Workload } from "./workload.js";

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

/** The candidates and room for their scores, in memory that all the threads share. */
export function createRescoreInput(
  { starts, texts }: Candidates,
  { runner }: Engine,
): RescoreInput {
  const count = starts[starts.length - 1];
  const share = (cells: Int32Array): Int32Array => {
    const shared = new Int32Array(allocateFor(runner, cells.byteLength));
    shared.set(cells);
    return shared;
  };
  const scores = new Float64Array(allocateFor(runner, count * 8));
  return { starts: share(starts), texts: share(texts), scores };
}

/** Each candidate's score from the workload's scorer, or NaN where it has none. */
export async function scoreByScorer(
  workload: Workload,
  candidates: Candidates,
  engine: Engine & Control,
): Promise<Float64Array> {
  const { runner, brief, signal, onProgress } = engine;
  const input = createRescoreInput(candidates, engine);
  const count = workload.queries.length;
  const step = scoreCandidates(input, workload);
  brief?.();
  await runner.run({ task: "scoreCandidates", input, count, step, signal, onProgress });
  return input.scores;
}

/** Each query's candidates that have a score. */
export function toMatches({ starts, texts, margins }: Candidates, scores: Float64Array): Match[][] {
  return Array.from({ length: starts.length - 1 }, (_, query) => {
    const matches: Match[] = [];
    for (let at = starts[query]; at < starts[query + 1]; at++) {
      if (Number.isNaN(scores[at])) continue;
      matches.push({ index: texts[at], score: scores[at], margin: margins[at] });
    }
    return matches;
  });
}

/** Each query's `top` matches by score. Ties go to the lower index. */
export function bestByScore(matches: Match[][], top: number): Match[][] {
  for (const list of matches) list.sort((a, b) => b.score - a.score || a.index - b.index);
  return matches.map((list) => list.slice(0, top));
}
