import { createPool } from "@clsts/kernels/node/internal";
import type { ScorerRequest } from "@clsts/scorers";
import type { Workload } from "../workload.js";
import { type Briefing, packTexts } from "./briefing.js";

/** A pool of search workers. `brief` sends them their texts and scorer, the first time it is called. */
export function startWorkers(threads: number, scorer: ScorerRequest) {
  const pool = createPool(new URL("./search-worker.js", import.meta.url), threads);
  let isBriefed = false;
  function brief({ queries, corpus }: Omit<Workload, "scorer">): void {
    if (isBriefed) return;
    isBriefed = true;
    const briefing: Briefing = { queries: packTexts(queries), corpus: packTexts(corpus), scorer };
    pool.broadcast("brief", briefing);
  }
  return { pool, brief };
}
