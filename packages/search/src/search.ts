import type { EncodedText } from "@clsts/scorers";
import { corpusOf } from "./corpus/corpus.js";
import { type Host, onCallingThread, type ScorerOption } from "./host.js";
import { checkLengths, checkOptions } from "./limits.js";
import { type FindOptions, find } from "./pipeline/find.js";
import type { SearchResult } from "./result.js";

export interface SearchOptions extends FindOptions, ScorerOption {}

export const SEARCH_OPTIONS = ["top", "exact", "scorer", "signal", "onProgress"];

/**
 * Finds each query's closest corpus texts, on the calling thread. Ties go to the lower index.
 * With an empty corpus, each query has no matches. Texts are taken whole: an index cuts long ones
 * into passages.
 *
 * @example
 * const { matches } = await search(german.encode(queries), english.encode(lines), { top: 3 });
 *
 * @throws `CLSTS_INVALID_OPTION` or `CLSTS_TOO_LARGE` for a bad `top`, and `CLSTS_DIMENSION_MISMATCH`.
 * @throws `CLSTS_TEXT_TOO_LONG`, with the text's `side` and `index`, before any work is done.
 */
export async function search(
  queries: readonly EncodedText[],
  corpus: readonly EncodedText[],
  options: SearchOptions = {},
): Promise<SearchResult> {
  checkOptions(options, SEARCH_OPTIONS);
  return onCallingThread(options, (host) => searchOn(host, queries, corpus, options));
}

export async function searchOn(
  host: Host,
  queries: readonly EncodedText[],
  texts: readonly EncodedText[],
  options: FindOptions = {},
): Promise<SearchResult> {
  checkLengths(queries, "query");
  checkLengths(texts, "corpus");
  const corpus = corpusOf(texts);
  const encode = async (parts: readonly number[]) =>
    parts.map((part) => texts[corpus.parts.entries[part]]);
  const asks = queries.map((text) => [{ text, start: 0, handicap: 0 }]);
  const { found, statistics } = await find(
    host,
    { corpus, size: texts.length, encode, recall: encode },
    asks,
    options,
  );
  const matches = found.map((list) =>
    list.map(({ entry: index, score, margin }) =>
      options.exact ? { index, score } : { index, score, margin },
    ),
  );
  return { matches, statistics };
}
