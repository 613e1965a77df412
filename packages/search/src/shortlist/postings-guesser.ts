// Guesses by voting: each likely translation of a query word votes for the passages that have it.
// The lists that say most for their size go first, up to a budget, so the time hardly grows with
// the corpus.
import { roundUp } from "@clsts/kernels/internal";
import { fetchList } from "../corpus/fetch.js";
import { type Guesser, LONGER, type Run } from "./guesser.js";
import { PROBES, type Probes } from "./probes.js";
import type { Room } from "./room.js";

/** The entries that are followed before the first look, and before the others. */
const BUDGETS = [60_000, 300_000];

/** What a passage gets for the query's very length, and for the best probe of all its words. */
const LENGTH_VOTES = 45;
const WORD_VOTES = 210;

const likeness = (ratio: number): number => 1 + LENGTH_VOTES * Math.max(0, 1 - (ratio / 0.9) ** 2);

const LOOKS: Guesser["looks"] = [
  { count: 48, bonus: (ratio) => (Math.abs(ratio) < 0.5 ? likeness(ratio) : 0) },
  { count: 256, bonus: (ratio) => (ratio > LONGER ? 0 : likeness(ratio)) },
  { count: 32, bonus: (ratio) => Number(ratio > LONGER) },
];

/** A word finds one this similar, out of 255, in nearly any text. */
const CHANCE = 60;

/** A postings list, and what it gives each passage. */
interface Ballot {
  readonly list: number;
  readonly size: number;
  readonly votes: number;
}

/** Four at a time, since V8 checks both arrays anew in each turn of a loop. */
function addVotes(tally: Uint8ClampedArray, passages: Int32Array, votes: number): void {
  let at = 0;
  for (; at + 4 <= passages.length; at += 4) {
    tally[passages[at]] += votes;
    tally[passages[at + 1]] += votes;
    tally[passages[at + 2]] += votes;
    tally[passages[at + 3]] += votes;
  }
  for (; at < passages.length; at++) tally[passages[at]] += votes;
}

export function postingsGuesser({ corpus, queries }: Run, probes: Probes, room: Room): Guesser {
  const { starts, ends, sizes, entries, keys } = corpus.postings;
  const tally = room.votes.subarray(0, roundUp(corpus.passages.count, 32));
  let waiting: Ballot[] = [];

  function ballotsOf(query: number): Ballot[] {
    const { lists, similarities } = probes;
    const values = new Map<number, number>();
    let total = 0;
    for (let token = queries.starts[query]; token < queries.starts[query + 1]; token++) {
      const root = queries.words.roots[queries.members[token]];
      const first = queries.members[token] * PROBES;
      let best = 0;
      for (let at = first; at < first + PROBES; at++) best = Math.max(best, similarities[at]);
      for (let at = first; at < first + PROBES; at++) {
        if (similarities[at] <= Math.max(CHANCE, best / 2)) continue;
        const value = root * (similarities[at] - CHANCE);
        values.set(lists[at], Math.max(values.get(lists[at]) ?? 0, value));
      }
      total += root * Math.max(0, best - CHANCE);
    }
    return Array.from(values, ([list, value]) => ({
      list,
      size: sizes[list],
      votes: Math.round((WORD_VOTES * value) / total),
    })).sort((a, b) => b.votes * a.size - a.votes * b.size || keys[a.list] - keys[b.list]);
  }

  /** Casts the waiting ballots that fit in the budget. */
  function cast(budget: number): void {
    let left = budget;
    waiting = waiting.filter(({ list, size, votes }) => {
      if (size > left) return true;
      left -= size;
      fetchList(corpus, list);
      addVotes(tally, entries.subarray(starts[list], ends[list]), votes);
      return false;
    });
  }

  return {
    looks: LOOKS,
    startBatch() {},
    guess(query) {
      tally.fill(0);
      waiting = ballotsOf(query);
      cast(BUDGETS[0]);
      return tally;
    },
    lookCloser: () => cast(BUDGETS[1]),
  };
}
