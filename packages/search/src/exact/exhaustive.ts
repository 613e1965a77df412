import type { Control } from "@clsts/kernels";
import type { Step } from "@clsts/kernels/internal";
import type { Engine } from "../engine.js";
import type { Workload } from "../workload.js";
import { consider, type Leaderboards } from "./leaderboards.js";

/** Each step ranks the whole corpus for one query. */
export function rankCorpus(boards: Leaderboards, workload: Workload): Step {
  const { queries, corpus } = workload;
  return (query) => {
    if (queries[query].words.length === 0) return;
    for (const [index, text] of corpus.entries()) {
      if (text.words.length > 0) consider(boards, workload, query, index);
    }
  };
}

/** Fills the boards by considering every pair. */
export function rankExhaustively(
  boards: Leaderboards,
  workload: Workload,
  { runner, brief, signal, onProgress }: Engine & Control,
): Promise<void> {
  brief?.();
  const step = rankCorpus(boards, workload);
  const count = workload.queries.length;
  return runner.run({ task: "rankCorpus", input: boards, count, step, signal, onProgress });
}
