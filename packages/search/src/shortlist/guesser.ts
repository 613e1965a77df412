/** One thread's way to guess which corpus texts are worth associating with a query. */
export interface Guesser {
  /** Comes before the guesses for up to `BATCH` queries. */
  startBatch(first: number, count: number): void;
  /** The likeliest texts, for a list of `count`. Valid until the next call. */
  firstLook(query: number, count: number): Int32Array;
  /** Others for the same query: enough to fill the list, if the corpus has so many. */
  secondLook(query: number, count: number): Int32Array;
}
