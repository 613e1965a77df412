import { availableParallelism } from "node:os";
import { singleThread } from "@clsts/kernels/internal";
import { loadScorer } from "@clsts/scorers";
import type { ShardEngine } from "../shards/site.js";
import type { ThreadOptions } from "./threads.js";
import { startWorkers } from "./workers.js";

/** An engine for the steps of one plan. Its threads, and the texts they hold, stay until it is closed. */
export async function openShardEngine(
  options: ThreadOptions = {},
): Promise<ShardEngine & { close(): Promise<void> }> {
  const { threads = availableParallelism(), scorer: request = {} } = options;
  const scorer = await loadScorer(request);
  if (threads <= 1) return { scorer, runner: singleThread, close: async () => {} };

  const { pool, brief } = startWorkers(threads, request);
  return {
    scorer,
    runner: pool,
    close: pool.close,
    focus(whole, range) {
      brief(whole);
      pool.broadcast("narrow", range);
    },
  };
}
