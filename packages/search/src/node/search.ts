import { availableParallelism } from "node:os";
import { singleThread } from "@clsts/kernels";
import { createPool } from "@clsts/kernels/node";
import { type EncodedText, loadScorer, type ScorerRequest } from "@clsts/scorers";
import { inputError } from "../errors.js";
import type { SearchResult } from "../result.js";
import { type SearchOptions as CommonOptions, searchOn } from "../search.js";
import { type Briefing, packTexts } from "./briefing.js";

/** Below these numbers of pairs, a search is over before a worker has started. */
const PAIRS_FOR_WORKERS = 1_000_000;
const EXACT_PAIRS_FOR_WORKERS = 20_000;
const MOST_THREADS = 256;

export interface SearchOptions extends Omit<CommonOptions, "scorer"> {
  /** Each thread loads the scorer for itself, so it is described, not passed. */
  scorer?: ScorerRequest;
  /** The most threads to use, the calling one included. One for each core by default. */
  threads?: number;
}

/** Finds each query's closest corpus texts. The result is the same for any number of threads. */
export async function search(
  queries: readonly EncodedText[],
  corpus: readonly EncodedText[],
  options: SearchOptions = {},
): Promise<SearchResult> {
  const { threads = availableParallelism(), scorer: request = {} } = options;
  if (!Number.isInteger(threads) || threads < 1) {
    throw inputError(
      "CLSTS_INVALID_OPTION",
      `threads must be a whole number from 1 up, not ${threads}.`,
    );
  }
  const scorer = await loadScorer(request);
  const isSmall =
    queries.length * corpus.length < (options.exact ? EXACT_PAIRS_FOR_WORKERS : PAIRS_FOR_WORKERS);
  if (threads === 1 || isSmall) {
    return searchOn(queries, corpus, { ...options, scorer, runner: singleThread });
  }

  const pool = createPool(
    new URL("./search-worker.js", import.meta.url),
    Math.min(threads, MOST_THREADS),
  );
  let isBriefed = false;
  const brief = (): void => {
    if (isBriefed) return;
    isBriefed = true;
    const briefing = { queries: packTexts(queries), corpus: packTexts(corpus), scorer: request };
    pool.broadcast("brief", briefing satisfies Briefing);
  };
  try {
    return await searchOn(queries, corpus, { ...options, scorer, runner: pool, brief });
  } finally {
    await pool.close();
  }
}
