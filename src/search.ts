import {
  type SearchOptions as EncodedSearchOptions,
  type Match,
  search as searchEncoded,
} from "@clsts/search";
import { encodeSides, type ScoringOptions } from "./encode-sides.js";

export interface SearchOptions
  extends ScoringOptions,
    Pick<EncodedSearchOptions, "top" | "exact" | "signal" | "onProgress"> {}

/**
 * For each query, its closest texts in the corpus, best first. A text with no usable word has no
 * matches and is no match.
 *
 * @example
 * const [[best]] = await search(["Der Hund schläft"], ["It is raining", "The dog is asleep"]);
 * best.index; // 1
 */
export async function search(
  queries: readonly string[],
  corpus: readonly string[],
  options: SearchOptions = {},
): Promise<Match[][]> {
  const { top, exact, signal, onProgress } = options;
  signal?.throwIfAborted();
  const { scorer, sources, targets } = await encodeSides(
    { texts: queries, name: "The list of queries" },
    { texts: corpus, name: "The corpus" },
    options,
  );
  const { matches } = await searchEncoded(sources, targets, {
    scorer,
    top,
    exact,
    signal,
    onProgress,
  });
  return matches;
}
