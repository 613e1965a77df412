import type { EncodedText } from "@clsts/scorers";
import { meanOfBest, type NeighborLists } from "../neighbor-lists.js";
import { bulkOf, type Side } from "../shortlist/side.js";
import { hasWords, hubnessAmongQueries } from "./hubness.js";
import type { Penalty } from "./rank.js";

/** Fewer queries than this say too little about which corpus texts are close to everything. */
const FULL_BATCH = 64;

/** The most that a difference in length costs, which it does from a factor of e. */
const LENGTH_PENALTY = 0.08;

interface PenalisedCorpus {
  readonly count: number;
  /** Each text's four best associations with the queries, if every pair was associated. */
  readonly best?: Float64Array;
  /** Only a small batch asks for this: the texts, and how close each listed one is to the others. */
  measure(): Promise<{ side: Side; hubness: ArrayLike<number> }>;
}

export function isFullBatch(queries: readonly EncodedText[]): boolean {
  return queries.filter(hasWords).length >= FULL_BATCH;
}

/** The candidates' term of the margins. Of a full batch, `queries` need only be enough to show that. */
export async function choosePenalty(
  queries: readonly EncodedText[],
  lists: NeighborLists,
  { count, best, measure }: PenalisedCorpus,
): Promise<Penalty> {
  if (isFullBatch(queries)) {
    return best ? (_, text) => meanOfBest(best, text) : hubnessAmongQueries(lists, count);
  }
  const { side, hubness } = await measure();
  return penaliseLengths(hubness, queries, side);
}

/**
 * In a full batch, a text of the wrong length loses to its own query. With only the corpus to go
 * by, the difference in length has to count instead.
 */
function penaliseLengths(
  hubness: ArrayLike<number>,
  queries: readonly EncodedText[],
  corpus: Side,
): Penalty {
  const bulks = queries.map(({ words }) =>
    words.reduce((sum, { weight }) => sum + Math.sqrt(weight), 0),
  );
  return (query, text) => {
    const difference = Math.log(bulks[query] / bulkOf(corpus, text));
    return hubness[text] + LENGTH_PENALTY * Math.min(1, difference ** 2);
  };
}
