import type { EncodedText } from "@clsts/scorers";
import type { SearchResult } from "../result.js";
import { type SearchOptions as CommonOptions, searchOn } from "../search.js";
import { type ThreadOptions, withThreads } from "./threads.js";

export interface SearchOptions extends Omit<CommonOptions, "scorer">, ThreadOptions {}

/** `search` of `@clsts/search` on worker threads, with the same results and errors for any number. */
export function search(
  queries: readonly EncodedText[],
  corpus: readonly EncodedText[],
  options: SearchOptions = {},
): Promise<SearchResult> {
  return withThreads({ queries, corpus }, options, (engine) =>
    searchOn(queries, corpus, { ...options, ...engine }),
  );
}
