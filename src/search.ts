import * as core from "@clsts/search";
import { assertOptions, sideOfTexts } from "./arguments.js";
import { chooseScorer, encodeSides, SCORING_OPTIONS, type ScoringOptions } from "./scoring.js";

/** `from` is the queries' language and `to` the corpus's. `onProgress` counts in queries. */
export interface SearchOptions extends ScoringOptions, Omit<core.SearchOptions, "scorer"> {}

export const SEARCH_OPTIONS = {
  ...SCORING_OPTIONS,
  top: true,
  exact: true,
  onProgress: true,
} as const;

/**
 * For each query, its closest texts in the corpus, best first. A text with no usable word has no
 * matches and is no match, and an empty corpus gives each query an empty list.
 *
 * @example
 * const [[best]] = await search(["Der Hund schläft"], ["It is raining", "The dog is asleep"]);
 * best.index; // 1
 *
 * @throws `CLSTS_TEXT_TOO_LONG`, `CLSTS_TOO_LARGE`, and the codes of {@link ScoringOptions}.
 */
export async function search(
  queries: readonly string[],
  corpus: readonly string[],
  options: SearchOptions = {},
): Promise<core.Match[][]> {
  assertOptions(options, SEARCH_OPTIONS);
  const scorer = await chooseScorer(options);
  const sides = await encodeSides(
    sideOfTexts(queries, "The list of queries"),
    sideOfTexts(corpus, "The corpus"),
    options,
  );
  return (await core.search(...sides, { ...options, scorer })).matches;
}
