/** A corpus text that was found for a query. */
export interface Match {
  /** Its place in the corpus, from 0. */
  index: number;
  /** What the scorer gives the pair. */
  score: number;
  /** How far the pair stands out from both texts' other neighbours. Exact search has none. */
  margin?: number;
}

export interface SearchResult {
  /** Each query's matches, best first. A text with no usable word has none, and is in none. */
  matches: Match[][];
  statistics: {
    /** The number of queries times the number of corpus texts. */
    pairs: number;
    /** The pairs that the scorer was run on. The others were pruned or not shortlisted. */
    scored: number;
  };
}
