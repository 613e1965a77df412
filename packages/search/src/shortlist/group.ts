import type { Take } from "../carve.js";
import { lengthOf } from "./flat-texts.js";
import type { Side } from "./side.js";

/** Room for some corpus texts as lists of the distinct words among them. */
export interface GroupRoom {
  readonly words: Int32Array;
  readonly starts: Int32Array;
  readonly members: Int32Array;
  readonly shares: Int16Array;
}

export function layOutGroup(take: Take, tokens: number): GroupRoom {
  return {
    words: take(Int32Array, tokens),
    starts: take(Int32Array, tokens + 1),
    members: take(Int32Array, tokens),
    shares: take(Int16Array, tokens),
  };
}

/** A query's candidates have many words in common, and each is compared with the query once. */
export class Group {
  wordCount = 0;
  /** For each corpus word, its place in `room.words`. A stale entry fails to point back. */
  readonly #places: Int32Array;

  constructor(
    readonly room: GroupRoom,
    private readonly corpus: Side,
  ) {
    this.#places = new Int32Array(corpus.weights.length);
  }

  /** Takes as many of `texts` from `first` up to `end` as fit, and returns how many that is. */
  load(texts: Int32Array, first: number, end: number): number {
    const { corpus } = this;
    const { words, starts, members, shares } = this.room;
    const places = this.#places;
    const most = Math.min(end - first, members.length);
    let count = 0;
    let used = 0;
    let distinct = 0;
    while (count < most && used + lengthOf(corpus, texts[first + count]) <= members.length) {
      const text = texts[first + count];
      for (let at = corpus.starts[text], last = corpus.starts[text + 1]; at < last; at++) {
        const word = corpus.members[at];
        let place = places[word];
        if (place >= distinct || words[place] !== word) {
          place = distinct++;
          places[word] = place;
          words[place] = word;
        }
        members[used] = place;
        shares[used++] = corpus.shares[at];
      }
      starts[++count] = used;
    }
    this.wordCount = distinct;
    return count;
  }
}
