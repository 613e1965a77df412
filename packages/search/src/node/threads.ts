import { availableParallelism } from "node:os";
import { assertThreads, createPool, type Pool } from "@clsts/kernels/node/internal";
import { loadScorer, type Scorer, type ScorerRequest } from "@clsts/scorers";
import { type Hosting, LocalHost } from "../host.js";

/** Each thread has its room in an arena, which cannot pass 4 GiB. */
const MAXIMUM_THREADS = 32;

export interface ThreadOptions {
  /** Each thread loads a scorer that is described. One that is passed scores on the calling thread. */
  scorer?: ScorerRequest | Scorer;
  /** The most threads to use, the calling one included. One for each core by default. */
  threads?: number;
}

/** A host whose threads, and the texts that they hold, stay until it is closed. */
export async function openThreads(
  options: ThreadOptions,
): Promise<{ host: LocalHost; close(): Promise<void> }> {
  const { threads = availableParallelism(), scorer: given = {} } = options;
  assertThreads(threads);
  let pool: Pool | undefined;
  function start(): Pool {
    pool ??= createPool(
      new URL("./search-worker.js", import.meta.url),
      Math.min(threads, MAXIMUM_THREADS),
      options.threads === undefined,
    );
    return pool;
  }
  const [scorer, request] = "score" in given ? [given] : [await loadScorer(given), given];
  const host = new LocalHost(scorer, threads > 1 ? { start, scorer: request } : undefined);
  return { host, close: async () => pool?.close() };
}

export const onThreads: Hosting<ThreadOptions> = async (options, work) => {
  const { host, close } = await openThreads(options);
  return work(host).finally(close);
};
