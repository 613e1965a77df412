import { openReader } from "@clsts/languages";
import type { IndexEntries, IndexMatch } from "@clsts/search";
import { remembering } from "@clsts/search/internal";
import { assertOptions, typeError } from "./arguments.js";
import { inFreePlace } from "./places.js";
import { chooseScorer } from "./scoring.js";
import { emptyIndex, SEARCH_OPTIONS, type SearchOptions, searchIndex } from "./text-index.js";

/**
 * A query's closest texts in the corpus, best first: just what an index of that corpus finds. A list
 * of queries gives a list of these. A text with no usable word has no matches and is no match.
 *
 * @example
 * const [best] = await search("Der Hund schläft", ["It is raining", "The dog is asleep"]);
 * best.index; // 1
 *
 * @throws `CLSTS_TOO_LARGE`, and the codes of {@link ScoringOptions}.
 */
export function search<Metadata = unknown>(
  query: string,
  corpus: IndexEntries<Metadata>,
  options?: SearchOptions<Metadata>,
): Promise<IndexMatch<Metadata>[]>;
export function search<Metadata = unknown>(
  queries: readonly string[],
  corpus: IndexEntries<Metadata>,
  options?: SearchOptions<Metadata>,
): Promise<IndexMatch<Metadata>[][]>;
export async function search<Metadata>(
  queries: string | readonly string[],
  corpus: IndexEntries<Metadata>,
  options: SearchOptions<Metadata> = {},
): Promise<IndexMatch<Metadata>[] | IndexMatch<Metadata>[][]> {
  assertOptions(options, SEARCH_OPTIONS);
  await chooseScorer(options);
  if (typeof corpus !== "object" || (Array.isArray(corpus) && corpus.includes(undefined))) {
    throw typeError("CLSTS_INVALID_TEXT", "The corpus must be an array of strings or entries.");
  }
  async function run() {
    const reader = remembering(await openReader("The corpus", { ...options, from: options.to }));
    const index = emptyIndex<Metadata>();
    await index.put(corpus, { encoder: reader, signal: options.signal });
    return searchIndex(index, queries, options, reader);
  }
  // A stream may be slow, or itself search, so it must not hold a place that others wait for.
  return Symbol.asyncIterator in Object(corpus) ? run() : inFreePlace(run);
}
