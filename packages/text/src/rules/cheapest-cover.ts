const WORD_COST = 4;

/** The cost of a letter that no listed word covers: more than that of any one word. */
export const LEFT_OUT_COST = 25;

/** About the negative logarithm of a word's probability, by Zipf's law. */
export function costOfRank(rank: number): number {
  return WORD_COST + Math.log(2 + rank);
}

/** Proposes a part from the place in question to `end`, which lies further on. */
type Offer<Part> = (end: number, cost: number, part: Part) => void;

/**
 * The parts, in order, that cover the places from 0 to `length` at the least total cost: a shortest
 * path, found by Viterbi's algorithm. `propose` is asked once for the parts that begin at each place
 * that can be reached, and some choice of them must reach the end.
 */
export function cheapestCover<Part>(
  length: number,
  propose: (start: number, offer: Offer<Part>) => void,
): Part[] {
  const costs: number[] = [];
  for (let place = 0; place <= length; place++) costs.push(Infinity);
  const starts = new Array<number>(length + 1);
  const lastParts = new Array<Part>(length + 1);
  costs[0] = 0;
  let start = 0;
  const offer: Offer<Part> = (end, cost, part) => {
    if (costs[start] + cost >= costs[end]) return;
    costs[end] = costs[start] + cost;
    starts[end] = start;
    lastParts[end] = part;
  };
  for (; start < length; start++) if (costs[start] < Infinity) propose(start, offer);

  const parts: Part[] = [];
  for (let end = length; end > 0; end = starts[end]) parts.push(lastParts[end]);
  return parts.reverse();
}
