import type { NeighborLists } from "../neighbor-lists.js";
import { NEIGHBORHOOD } from "../neighbor-lists.js";
import type { Candidates } from "../rescore.js";
import { PERFECT } from "../shares.js";

/** The candidate's term of a margin. `firstTied` is the list's first text of the same association. */
export type Penalty = (query: number, text: number, firstTied: number) => number;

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
