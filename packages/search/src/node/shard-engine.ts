import { availableParallelism } from "node:os";
import { singleThread } from "@clsts/kernels/internal";
import { createPool } from "@clsts/kernels/node/internal";
import { loadScorer } from "@clsts/scorers";
import type { ShardEngine } from "../shards/site.js";
import { type Briefing, packTexts } from "./briefing.js";
import type { ThreadOptions } from "./threads.js";

/** An engine for the steps of one plan. Its threads, and the texts they hold, stay until it is closed. */
export async function openShardEngine(
  options: ThreadOptions = {},
): Promise<ShardEngine & { close(): Promise<void> }> {
  const { threads = availableParallelism(), scorer: request = {} } = options;
  const scorer = await loadScorer(request);
  if (threads <= 1) return { scorer, runner: singleThread, close: async () => {} };

  const script = new URL("./search-worker.js", import.meta.url);
  const pool = createPool(script, threads);
  let isBriefed = false;
  return {
    scorer,
    runner: pool,
    close: pool.close,
    focus({ queries, corpus }, range) {
      if (!isBriefed) {
        const texts = { queries: packTexts(queries), corpus: packTexts(corpus) };
        pool.broadcast("brief", { ...texts, scorer: request } satisfies Briefing);
        isBriefed = true;
      }
      pool.broadcast("narrow", range);
    },
  };
}
