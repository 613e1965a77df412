import { trigramSimilarity } from "@clsts/scorers/internal";
import type { Side } from "./side.js";

const SLOTS = 2 ** 13;

/** Finds the words of one query that are spelled like a corpus word, through their trigrams. */
export class SpellingMatcher {
  /** What `match` found: positions in the query, and their similarities. */
  readonly positions: Int32Array;
  readonly similarities: Float64Array;

  // A chained hash table of the query's trigrams. Entries count from 1, and 0 ends a chain.
  readonly #heads = new Int32Array(SLOTS);
  readonly #next = [0];
  readonly #trigrams = [0];
  readonly #owners = [0];
  #entries = 1;

  /** For each position: its word's number of trigrams, and how many of them a corpus word has. */
  readonly #sizes: Int32Array;
  readonly #shared: Int32Array;

  constructor(longestQuery: number) {
    this.positions = new Int32Array(longestQuery);
    this.similarities = new Float64Array(longestQuery);
    this.#sizes = new Int32Array(longestQuery);
    this.#shared = new Int32Array(longestQuery);
  }

  setQuery({ starts, members, trigramStarts, trigrams }: Side, query: number): void {
    const heads = this.#heads;
    for (let entry = 1; entry < this.#entries; entry++) heads[this.#trigrams[entry] % SLOTS] = 0;
    let entry = 1;
    for (let position = 0; position < starts[query + 1] - starts[query]; position++) {
      const word = members[starts[query] + position];
      this.#sizes[position] = trigramStarts[word + 1] - trigramStarts[word];
      for (let at = trigramStarts[word]; at < trigramStarts[word + 1]; at++) {
        const slot = trigrams[at] % SLOTS;
        this.#next[entry] = heads[slot];
        this.#trigrams[entry] = trigrams[at];
        this.#owners[entry] = position;
        heads[slot] = entry++;
      }
    }
    this.#entries = entry;
  }

  /** Returns the number of the query's words that are spelled like `word`. */
  match({ trigramStarts, trigrams }: Side, word: number): number {
    const { positions } = this;
    const heads = this.#heads;
    const shared = this.#shared;
    const first = trigramStarts[word];
    const end = trigramStarts[word + 1];
    let touched = 0;
    for (let at = first; at < end; at++) {
      const trigram = trigrams[at];
      for (let entry = heads[trigram & (SLOTS - 1)]; entry > 0; entry = this.#next[entry]) {
        if (this.#trigrams[entry] !== trigram) continue;
        const position = this.#owners[entry];
        if (shared[position]++ === 0) positions[touched++] = position;
      }
    }
    let found = 0;
    for (let at = 0; at < touched; at++) {
      const position = positions[at];
      const similarity = trigramSimilarity(shared[position], this.#sizes[position], end - first);
      shared[position] = 0;
      if (similarity === 0) continue;
      positions[found] = position;
      this.similarities[found++] = similarity;
    }
    return found;
  }
}
