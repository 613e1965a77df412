import type { EncodedText } from "@clsts/scorers";

/** What a query puts to the corpus: itself in one of its possible languages, or one of its passages. */
export interface Ask {
  readonly text: EncodedText;
  /** Where it starts in the query. A query's asks come in that order. */
  readonly start: number;
  /** What its candidates' merits lose for being in a less likely language. */
  readonly handicap: number;
}

/** The asks of all the queries. Those of one query with one start are the readings of one *piece*. */
export interface Asks {
  readonly list: readonly Ask[];
  /** Each ask's query and piece. */
  readonly queries: Int32Array;
  readonly pieces: Int32Array;
  /** Query `q` has the pieces from `pieceStarts[q]` up to the next. */
  readonly pieceStarts: Int32Array;
}

export function listAsks(ofQueries: readonly (readonly Ask[])[]): Asks {
  const list = ofQueries.flat();
  const queries = new Int32Array(list.length);
  const pieces = new Int32Array(list.length);
  const pieceStarts = new Int32Array(ofQueries.length + 1);
  for (let query = 0, asker = 0, count = 0; query < ofQueries.length; query++) {
    for (let at = 0; at < ofQueries[query].length; at++, asker++) {
      if (at === 0 || list[asker].start !== list[asker - 1].start) count++;
      queries[asker] = query;
      pieces[asker] = count - 1;
    }
    pieceStarts[query + 1] = count;
  }
  return { list, queries, pieces, pieceStarts };
}

/** Whether a query is of several passages. */
export function isLong({ pieceStarts }: Asks, query: number): boolean {
  return pieceStarts[query + 1] - pieceStarts[query] > 1;
}
