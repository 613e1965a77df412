import type { Control } from "@clsts/kernels";
import { singleThread } from "@clsts/kernels/internal";
import { type EncodedText, type Scorer, weighted } from "@clsts/scorers";
import type { Engine } from "./engine.js";
import { searchExactly } from "./exact/search-exactly.js";
import { checkLengths, checkTop, DEFAULT_TOP } from "./limits.js";
import { searchableTexts, searchByMargin } from "./margin/search-by-margin.js";
import { countingTo } from "./progress.js";
import type { SearchResult } from "./result.js";
import { prepareWorkload } from "./workload.js";

/** `onProgress` counts in queries. */
export interface SearchOptions extends Control {
  /** How many matches a query gets at most. 5 by default. */
  top?: number;
  /** `weighted`, the default, leaves the shortlist in order of margin. Any other reranks it. */
  scorer?: Scorer;
  /** Ranks every corpus text by the scorer, with no shortlist and no margin. */
  exact?: boolean;
}

/**
 * Finds each query's closest corpus texts, on the calling thread. Ties go to the lower index.
 * With an empty corpus, each query has no matches.
 *
 * @example
 * const { matches } = await search(german.encode(queries), english.encode(lines), { top: 3 });
 *
 * @throws `CLSTS_INVALID_OPTION` or `CLSTS_TOO_LARGE` for a bad `top`, and `CLSTS_DIMENSION_MISMATCH`.
 * @throws `CLSTS_TEXT_TOO_LONG`, with the text's `side` and `index`, before any work is done.
 */
export function search(
  queries: readonly EncodedText[],
  corpus: readonly EncodedText[],
  options: SearchOptions = {},
): Promise<SearchResult> {
  return searchOn(queries, corpus, { ...options, runner: singleThread });
}

export async function searchOn(
  queries: readonly EncodedText[],
  corpus: readonly EncodedText[],
  options: SearchOptions & Engine,
): Promise<SearchResult> {
  const { scorer = weighted, top: wanted = DEFAULT_TOP } = options;
  checkTop(wanted, [queries.length, corpus.length]);
  checkLengths(queries, "query");
  checkLengths(corpus, "corpus");
  const pairs = queries.length * corpus.length;
  if (pairs === 0) return { matches: queries.map(() => []), statistics: { pairs, scored: 0 } };

  const top = Math.min(wanted, corpus.length);
  const workload = prepareWorkload(queries, corpus, scorer);
  const engine = { ...options, ...countingTo(queries.length, options) };
  if (options.exact) return searchExactly(workload, top, engine);
  const searchable = await searchableTexts(workload, { ...engine, reranks: scorer !== weighted });
  return searchByMargin(queries, searchable, top, engine);
}
