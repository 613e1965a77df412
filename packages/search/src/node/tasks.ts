import type { EncodedText } from "@clsts/scorers";
import { checkOptions } from "../limits.js";
import { type MineOptions as CommonMineOptions, MINE_OPTIONS, mineOn } from "../mining/mine.js";
import type { MinedPair } from "../mining/pair.js";
import type { FindOptions } from "../pipeline/find.js";
import type { SearchResult } from "../result.js";
import { SEARCH_OPTIONS, searchOn } from "../search.js";
import { onThreads, type ThreadOptions } from "./threads.js";

export interface SearchOptions extends FindOptions, ThreadOptions {}

export interface MineOptions extends Omit<CommonMineOptions, "scorer">, ThreadOptions {}

/** `search` of `@clsts/search` on worker threads, with the same results and errors for any number. */
export async function search(
  queries: readonly EncodedText[],
  corpus: readonly EncodedText[],
  options: SearchOptions = {},
): Promise<SearchResult> {
  checkOptions(options, [...SEARCH_OPTIONS, "threads"]);
  return onThreads(options, (host) => searchOn(host, queries, corpus, options));
}

/** `mine` of `@clsts/search` on worker threads, with the same results and errors for any number. */
export async function mine(
  sources: readonly EncodedText[],
  targets: readonly EncodedText[],
  options: MineOptions = {},
): Promise<MinedPair[]> {
  checkOptions(options, [...MINE_OPTIONS, "threads"]);
  return onThreads(options, (host) => mineOn(host, sources, targets, options));
}
