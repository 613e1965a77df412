import type { Control } from "@clsts/kernels";
import { singleThread } from "@clsts/kernels/internal";
import { type EncodedText, type Scorer, weighted } from "@clsts/scorers";
import { guardScorer, MAXIMUM_WORDS } from "@clsts/scorers/internal";
import type { Engine, Workload } from "./engine.js";
import { inputError } from "./errors.js";
import { searchExactly } from "./exact/search-exactly.js";
import { countingTo } from "./progress.js";
import type { SearchResult } from "./result.js";
import { searchableTexts, searchByMargin } from "./shortlist/search-by-margin.js";

export const DEFAULT_TOP = 5;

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
 *
 * @example
 * const { matches } = await search(german.encode(queries), english.encode(lines), { top: 3 });
 *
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

export function prepareWorkload(
  queries: readonly EncodedText[],
  corpus: readonly EncodedText[],
  scorer: Scorer,
): Workload {
  const guarded = guardScorer(scorer);
  return { queries, corpus, scorer: guarded.prepare?.(queries, corpus) ?? guarded };
}

/** About what Node's default heap holds. */
const MAXIMUM_MATCHES = 20_000_000;

export function checkTop(top: number, [queries, corpus]: readonly number[]): void {
  if (!(Number.isInteger(top) && top > 0)) {
    throw inputError("CLSTS_INVALID_OPTION", `top must be a whole number from 1 up, not ${top}.`);
  }
  if (top <= DEFAULT_TOP || queries * Math.min(top, corpus) <= MAXIMUM_MATCHES) return;
  const message = `A top of ${top} for ${queries} queries is past the limit of ${MAXIMUM_MATCHES} matches. Lower it, or split the queries.`;
  throw inputError("CLSTS_TOO_LARGE", message);
}

/** `first` is the place of the first of `texts` on its side. */
export function checkLengths(texts: readonly EncodedText[], side: string, first = 0): void {
  const index = texts.findIndex((text) => text.words.length > MAXIMUM_WORDS);
  if (index < 0) return;
  const message =
    `A ${side} text has ${texts[index].words.length} words, and the limit is ` +
    `${MAXIMUM_WORDS}. Split it into paragraphs or sentences.`;
  throw Object.assign(inputError("CLSTS_TEXT_TOO_LONG", message), { side, index: first + index });
}
