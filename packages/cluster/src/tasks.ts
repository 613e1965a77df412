import type { MinedPair, MineOptions, SearchOptions, SearchResult } from "@clsts/search";
import { gatherMining, gatherSearch, planMining, planSearch } from "@clsts/search/internal";
import { type ClusterOptions, coordinate } from "./coordinator.js";

export interface QueueSearchOptions extends ClusterOptions, Pick<SearchOptions, "top" | "exact"> {}

export interface QueueSearchResult extends SearchResult {
  /** The share of each query's words that are known. */
  coverages: number[];
}

export interface QueueMineOptions
  extends ClusterOptions,
    Pick<MineOptions, "minimumConfidence" | "threshold" | "copies"> {}

export interface QueueMineResult {
  pairs: MinedPair[];
  /** The places of the sources, and of the targets, that were left out for having too many words. */
  skipped: readonly [sources: number[], targets: number[]];
}

/**
 * `search`, done by the workers of a queue. The same call again resumes an unfinished run. With an
 * empty corpus, each query has no matches.
 *
 * @throws What `search` and `startWorker` do, or `CLSTS_WORKER_MISMATCH` if a worker has another
 * release, pack or plugin.
 */
export async function searchOnQueue(
  queries: readonly string[],
  corpus: readonly string[],
  options: QueueSearchOptions,
): Promise<QueueSearchResult> {
  const plan = planSearch([queries.length, corpus.length], options);
  return coordinate(plan, [queries, corpus], options, (read) => gatherSearch(plan, read));
}

/**
 * `mine`, done by the workers of a queue. The same call again resumes an unfinished run. An empty
 * list gives no pairs.
 *
 * @throws What `searchOnQueue` does, except that a text that is too long is skipped.
 */
export async function mineOnQueue(
  sources: readonly string[],
  targets: readonly string[],
  options: QueueMineOptions,
): Promise<QueueMineResult> {
  const plan = planMining([sources.length, targets.length], options);
  return coordinate(plan, [sources, targets], options, (read) => gatherMining(plan, read));
}
