import { singleThread } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import type { SearchResult } from "./result.js";
import { checkLengths } from "./search.js";
import { flattenTexts } from "./shortlist/flat-texts.js";
import { hubnessInCorpus } from "./shortlist/hubness.js";
import { PreparedCorpus } from "./shortlist/prepared-corpus.js";
import { searchByMargin } from "./shortlist/search-by-margin.js";

/** An index answers a few queries at a time, for which postings pay off sooner than for a batch. */
const TEXTS_FOR_POSTINGS = 50_000;

/** A corpus that is searched again and again without being prepared again. */
export interface Index {
  search(queries: readonly EncodedText[], options?: { top?: number }): Promise<SearchResult>;
}

export async function createIndex(corpus: readonly EncodedText[]): Promise<Index> {
  checkLengths(corpus, "corpus");
  const engine = { runner: singleThread, textsForPostings: TEXTS_FOR_POSTINGS };
  const hubness = await hubnessInCorpus(corpus, corpus, engine);
  const prepared = await PreparedCorpus.from([flattenTexts(corpus)], engine);
  return {
    search(queries, { top = 5 } = {}) {
      checkLengths(queries, "query");
      return searchByMargin(queries, { prepared, hubness: () => hubness }, top, engine);
    },
  };
}
