import type { Control } from "@clsts/kernels";
import type { Engine } from "../engine.js";
import type { SearchResult } from "../result.js";
import type { Workload } from "../workload.js";
import { rankExhaustively } from "./exhaustive.js";
import { createLeaderboards, matchesOf } from "./leaderboards.js";
import { rankWithPruning } from "./pruned.js";

/** The true best `top` of each query by the scorer, of those that score `least` or more. */
export async function searchExactly(
  workload: Workload,
  top: number,
  options: Engine & Control & { least?: number },
): Promise<SearchResult> {
  const { queries, corpus } = workload;
  const boards = createLeaderboards(options.runner, queries.length, top, options.least);
  if (workload.scorer.relaxation) await rankWithPruning(boards, workload, options);
  else await rankExhaustively(boards, workload, options);
  const scored = boards.scored.reduce((sum, pairs) => sum + pairs, 0);
  return {
    matches: queries.map((_, query) => matchesOf(boards, query)),
    statistics: { pairs: queries.length * corpus.length, scored },
  };
}
