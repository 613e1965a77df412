// Guesses by comparing a query's pooled vector with that of every passage.
import { lengthOf } from "../layout/columns.js";
import { type Guesser, LONGER, type Run } from "./guesser.js";
import { poolText } from "./kernel-calls.js";
import type { Room } from "./room.js";
import type { Scanner } from "./scanner.js";
import { BATCH } from "./size.js";

/** What equal directions add to a guess, of 1. The rest is left for equal lengths and for stems. */
const DIRECTION = 0.54;

/** A translation is about as long as its source. */
const likeness = (ratio: number): number =>
  1 + 92 * Math.cos(0.87 * Math.min(1.8, Math.abs(ratio)));

const LOOKS: Guesser["looks"] = [
  { count: 16, bonus: likeness },
  { count: 128, bonus: likeness },
  { count: 20, bonus: (ratio) => Number(ratio > LONGER) },
];

/** A stem that more of the corpus has is no clue, and would take long to follow. */
const COMMONEST = 0.05;

/** What a stem that only one passage has adds, in bytes, for two texts of one word each. */
const STEM_BONUS = 344;

export function pooledGuesser(
  { corpus, queries, stems, workspace }: Run,
  scanner: Scanner,
  room: Room,
): Guesser {
  const { passages, postings, size } = corpus;

  /** Names, numbers and cognates say little through a pooled vector, so their stems count too. */
  function addSharedStems(guesses: Uint8ClampedArray, query: number): void {
    const { starts, ends, sizes, entries } = postings;
    const words = lengthOf(queries, query);
    const followed: number[] = [];
    for (let token = queries.starts[query]; token < queries.starts[query + 1]; token++) {
      const list = stems[queries.members[token]];
      if (list < 0 || sizes[list] > COMMONEST * size || followed.includes(list)) continue;
      followed.push(list);
      const bonus = (STEM_BONUS * (1 - Math.log(sizes[list]) / Math.log(size))) / Math.sqrt(words);
      for (let at = starts[list]; at < ends[list]; at++) {
        // A passage that answers a query need not be filled by its words.
        const length = Math.min(lengthOf(passages, entries[at]), 3 * words);
        guesses[entries[at]] += bonus / Math.sqrt(length);
      }
    }
  }

  return {
    looks: LOOKS,
    startBatch(first, count) {
      for (let row = 0; row < count; row++) {
        const out = room.batch.byteOffset + row * workspace.size.depth * 4;
        poolText(out, workspace, room, queries, first + row, "query", DIRECTION);
      }
      scanner.scan(room.batch, workspace.inOrder, count);
    },
    guess(query) {
      const guesses = scanner.products(query % BATCH);
      addSharedStems(guesses, query);
      return guesses;
    },
  };
}
