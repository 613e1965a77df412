import type { Control, Step } from "@clsts/kernels";
import { allocateFor, type Engine, type Workload } from "./engine.js";
import {
  createLeaderboards,
  enter,
  type Leaderboards,
  matchesOf,
  scoreToBeat,
} from "./leaderboards.js";
import type { SearchResult } from "./result.js";

export interface RankInput {
  readonly boards: Leaderboards;
  /** For each query, the pairs that the scorer was run on. */
  readonly scored: Int32Array;
}

/** Each step ranks the whole corpus for one query. */
export function rankCorpus(
  { boards, scored }: RankInput,
  { queries, corpus, scorer }: Workload,
): Step {
  return (query) => {
    const source = queries[query];
    if (source.words.length === 0) return;
    for (const [index, target] of corpus.entries()) {
      if (target.words.length === 0) continue;
      if (scorer.upperBound && scorer.upperBound(source, target) < scoreToBeat(boards, query))
        continue;
      scored[query]++;
      const score = scorer.score(source, target);
      if (score !== null) enter(boards, query, index, score);
    }
  };
}

/** The true best `top` of each query by the scorer. */
export async function searchExactly(
  workload: Workload,
  top: number,
  { runner, brief, signal, onProgress }: Engine & Control,
): Promise<SearchResult> {
  const { queries, corpus } = workload;
  const count = queries.length;
  const boards = createLeaderboards(runner, count, top);
  const scored = new Int32Array(allocateFor(runner, count * 4));
  const input = { boards, scored };
  brief?.();
  await runner.run({
    task: "rankCorpus",
    input,
    count,
    step: rankCorpus(input, workload),
    signal,
    onProgress,
  });
  return {
    matches: queries.map((_, query) => matchesOf(boards, query)),
    statistics: {
      pairs: count * corpus.length,
      scored: scored.reduce((sum, pairs) => sum + pairs, 0),
    },
  };
}
