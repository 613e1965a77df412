import type { MineOptions, SearchOptions } from "@clsts/search";
import {
  gatherMining,
  gatherSearch,
  planMining,
  planSearch,
  type ShardedMining,
  type ShardedSearch,
  type ShardOptions,
} from "@clsts/search/internal";
import { type ClusterOptions, coordinate } from "./coordinator.js";

/** `search`, done by the workers of a queue. The same call again resumes an unfinished run. */
export async function searchOnQueue(
  queries: readonly string[],
  corpus: readonly string[],
  options: ClusterOptions & ShardOptions & Pick<SearchOptions, "top" | "exact">,
): Promise<ShardedSearch> {
  const plan = planSearch([queries.length, corpus.length], options);
  return coordinate(plan, [queries, corpus], options, (read) => gatherSearch(plan, read));
}

/** `mine`, done by the workers of a queue. The same call again resumes an unfinished run. */
export async function mineOnQueue(
  sources: readonly string[],
  targets: readonly string[],
  options: ClusterOptions & ShardOptions & Pick<MineOptions, "confidence" | "threshold" | "copies">,
): Promise<ShardedMining> {
  const plan = planMining([sources.length, targets.length], options);
  return coordinate(plan, [sources, targets], options, (read) => gatherMining(plan, read));
}
