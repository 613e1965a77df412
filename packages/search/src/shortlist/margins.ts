import type { EncodedText } from "@clsts/scorers";
import { NEIGHBORHOOD } from "../neighbors.js";
import type { Candidates } from "../rescore.js";
import { PERFECT } from "../shares.js";
import type { NeighborLists } from "./neighbor-lists.js";
import { bulkOf, type Side } from "./side.js";

/** The most that a difference in length costs, which it does from a factor of e. */
const LENGTH_PENALTY = 0.08;

/** The candidate's term of a margin. `firstTied` is the list's first text of the same association. */
export type Penalty = (query: number, text: number, firstTied: number) => number;

/**
 * In a full batch, a text of the wrong length loses to its own query. With only the corpus to go
 * by, the difference in length has to count instead.
 */
export function penaliseLengths(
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

/**
 * The best `keep` of each list by margin: twice the association, less the mean of the query's four
 * best and the candidate's term (Artetxe and Schwenk 2019). That takes the lead from texts that
 * are fairly close to everything.
 */
export function rankByMargin(lists: NeighborLists, penalty: Penalty, keep: number): Candidates {
  const count = lists.sums.length / lists.length;
  const starts = new Int32Array(count + 1);
  const candidates = {
    starts,
    texts: new Int32Array(count * keep),
    margins: new Float64Array(count * keep),
  };
  for (let query = 0; query < count; query++) {
    starts[query + 1] = rankList(candidates, lists, query, penalty, starts[query] + keep);
  }
  return candidates;
}

/** An insertion sort of one list into the places from its start up to `limit`. Returns their end. */
function rankList(
  { starts, texts, margins }: Candidates,
  lists: NeighborLists,
  query: number,
  penalty: Penalty,
  limit: number,
): number {
  const { sums, length } = lists;
  const first = query * length;
  let filled = 0;
  while (filled < length && sums[first + filled] > 0) filled++;
  const nearest = Math.min(filled, NEIGHBORHOOD);
  let own = 0;
  for (let rank = 0; rank < nearest; rank++) own += sums[first + rank] / PERFECT / nearest;

  let end = starts[query];
  for (let entry = first, tied = first; entry < first + filled; entry++) {
    const text = lists.texts[entry];
    if (sums[entry] !== sums[tied]) tied = entry;
    const margin = (2 * sums[entry]) / PERFECT - own - penalty(query, text, lists.texts[tied]);
    let at = end;
    while (at > starts[query] && (margins[at - 1] - margin || text - texts[at - 1]) < 0) at--;
    if (at === limit) continue;
    if (end < limit) end++;
    for (let later = end - 1; later > at; later--) {
      texts[later] = texts[later - 1];
      margins[later] = margins[later - 1];
    }
    texts[at] = text;
    margins[at] = margin;
  }
  return end;
}
