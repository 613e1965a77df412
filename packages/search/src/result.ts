/** A corpus text that was found for a query. */
export interface Match {
  /** Its place in the corpus, from 0. */
  index: number;
  /** What the scorer gives the pair. */
  score: number;
  /** Its lead over the mean of the query's four best candidates. Exact search has none. */
  margin?: number;
}

export interface Statistics {
  /** The number of queries times the number of corpus texts. */
  pairs: number;
  /** The pairs that were scored. The others were pruned or not shortlisted. */
  scored: number;
}

export interface SearchResult<Found extends Match = Match> {
  /** Each query's matches, best first. A text with no usable word has none, and is in none. */
  matches: Found[][];
  statistics: Statistics;
}
