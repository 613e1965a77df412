// Guesses by voting: each likely translation of a query word votes for the texts that have it.
// At first only texts of about the query's length take part, and the lists that say most for their size go
// first, up to a budget. So the time hardly grows with the corpus.
import { openArena, roundUp } from "@clsts/kernels/internal";
import type { Guesser } from "./guesser.js";
import { BANDS, bandOf } from "./length-bands.js";
import { PROBES, type Probes } from "./probes.js";
import { highest } from "./scanner.js";
import type { Workspace } from "./workspace.js";

/** How many entries are followed, how many bands each way take part, and how many texts are chosen. */
interface Look {
  readonly budget: number;
  readonly reach: number;
  readonly count: number;
}

const FIRST_LOOK: Look = { budget: 20_000, reach: 6, count: 48 };
const SECOND_LOOK: Look = { budget: 200_000, reach: BANDS, count: 384 };

/** A word finds one this similar, out of 255, in nearly any text. */
const CHANCE = 60;

/** What a text gets for the query's very length, and for the best probe of all its words. */
const LENGTH_VOTES = 45;
const WORD_VOTES = 250;

/** A length this many bands away gets no more than any other. */
const LIKE_BANDS = 12;

/** Part of a postings list, and what it gives each text. */
interface Ballot {
  readonly from: number;
  readonly to: number;
  readonly value: number;
}

export function postingsGuesser(workspace: Workspace, probes: Probes, thread: number): Guesser {
  const { kernels } = openArena(workspace.memory);
  const { queries, postings, order, bandStarts } = workspace;
  const room = workspace.rooms[thread];
  const { votes } = room;
  const { entries } = postings;
  /** The places that the first look chose. */
  let seen: Int32Array = new Int32Array(0);

  /** The ballots of a query among the places from `low` up to `high`, and their best total. */
  function ballotsOf(query: number, low: number, high: number): [Ballot[], number] {
    const values = new Map<number, number>();
    let total = 0;
    for (let token = queries.starts[query]; token < queries.starts[query + 1]; token++) {
      const first = queries.members[token] * PROBES;
      let best = 0;
      for (let at = first; at < first + PROBES; at++)
        best = Math.max(best, probes.similarities[at]);
      for (let at = first; at < first + PROBES; at++) {
        if (probes.similarities[at] <= Math.max(CHANCE, best / 2)) continue;
        const value = queries.shares[token] * (probes.similarities[at] - CHANCE);
        values.set(probes.lists[at], Math.max(values.get(probes.lists[at]) ?? 0, value));
      }
      total += queries.shares[token] * Math.max(0, best - CHANCE);
    }
    const ballots = Array.from(values, ([list, value]) => {
      const end = postings.starts[list + 1];
      const from = firstAtLeast(entries, postings.starts[list], end, low);
      return { from, to: firstAtLeast(entries, from, end, high), value };
    });
    return [ballots.filter(({ from, to }) => to > from), total];
  }

  function cast({ from, to }: Ballot, count: number): void {
    for (let at = from; at < to; at++) votes[entries[at]] += count;
  }

  function look(query: number, { budget, reach, count }: Look): Int32Array {
    const own = bandOf(queries, query);
    const [shortest, longest] = [Math.max(1, own - reach), Math.min(BANDS - 1, own + reach)];
    const [low, high] = [bandStarts[shortest], bandStarts[longest + 1]];
    const [start, end] = [low - (low % 32), roundUp(high, 32)];
    votes.fill(0, start, low).fill(0, high, end);
    for (let band = shortest; band <= longest; band++) {
      const likeness = Math.max(0, 1 - ((band - own) / LIKE_BANDS) ** 2);
      votes.fill(1 + LENGTH_VOTES * likeness, bandStarts[band], bandStarts[band + 1]);
    }

    const [ballots, total] = ballotsOf(query, low, high);
    ballots.sort((a, b) => b.value * (a.to - a.from) - a.value * (b.to - b.from));
    let left = budget;
    for (const ballot of ballots) {
      if (ballot.to - ballot.from > left) continue;
      left -= ballot.to - ballot.from;
      cast(ballot, Math.round((WORD_VOTES * ballot.value) / total));
    }

    for (const place of seen) votes[place] = 0;
    seen = highest(room, votes.subarray(start, end), count, kernels).map((place) => start + place);
    return seen.map((place) => order[place]);
  }

  return {
    startBatch() {},
    firstLook(query, count) {
      seen = seen.subarray(0, 0);
      return look(query, { ...FIRST_LOOK, count: Math.max(count, FIRST_LOOK.count) });
    },
    secondLook: (query, count) =>
      look(query, { ...SECOND_LOOK, count: Math.max(count, SECOND_LOOK.count) }),
  };
}

/** A binary search in a rising stretch of `values`. */
function firstAtLeast(values: Int32Array, first: number, end: number, least: number): number {
  let [low, high] = [first, end];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
