import { trigramSimilarity } from "@clsts/scorers/internal";
import { withRoom } from "./columns.js";
import type { Spellings } from "./words.js";

const FEWEST_SLOTS = 2 ** 12;

/** Finds, among some words, those that are spelled like another, without trying every pair. */
export class SpellingIndex {
  /** What `match` found: places among the indexed words, and their similarities. */
  places = new Int32Array(0);
  similarities = new Float64Array(0);

  // A chained hash table of trigrams. Entries count from 1, and 0 ends a chain.
  #heads = new Int32Array(FEWEST_SLOTS);
  #next = new Int32Array(1);
  #trigrams = new Int32Array(1);
  #owners = new Int32Array(1);
  #entries = 1;

  /** For each place: its word's number of trigrams, and how many of them the other word has. */
  #sizes = new Int32Array(0);
  #shared = new Int32Array(0);

  /** Indexes these words, in place of any earlier ones. */
  set({ trigramStarts, trigrams }: Spellings, words: Int32Array): void {
    let total = 1;
    for (let at = 0; at < words.length; at++)
      total += trigramStarts[words[at] + 1] - trigramStarts[words[at]];
    this.#clear(words.length, total);
    const heads = this.#heads;
    let entry = 1;
    for (let place = 0; place < words.length; place++) {
      const word = words[place];
      this.#sizes[place] = trigramStarts[word + 1] - trigramStarts[word];
      for (let at = trigramStarts[word]; at < trigramStarts[word + 1]; at++) {
        const slot = trigrams[at] & (heads.length - 1);
        this.#next[entry] = heads[slot];
        this.#trigrams[entry] = trigrams[at];
        this.#owners[entry] = place;
        heads[slot] = entry++;
      }
    }
    this.#entries = entry;
  }

  /** Returns the number of indexed words that are spelled like `word`. */
  match({ trigramStarts, trigrams }: Spellings, word: number): number {
    const { places } = this;
    const heads = this.#heads;
    const shared = this.#shared;
    const first = trigramStarts[word];
    const end = trigramStarts[word + 1];
    let touched = 0;
    for (let at = first; at < end; at++) {
      const trigram = trigrams[at];
      for (let entry = heads[trigram & (heads.length - 1)]; entry > 0; entry = this.#next[entry]) {
        if (this.#trigrams[entry] !== trigram) continue;
        const place = this.#owners[entry];
        if (shared[place]++ === 0) places[touched++] = place;
      }
    }
    let found = 0;
    for (let at = 0; at < touched; at++) {
      const place = places[at];
      const similarity = trigramSimilarity(shared[place], this.#sizes[place], end - first);
      shared[place] = 0;
      if (similarity === 0) continue;
      places[found] = place;
      this.similarities[found++] = similarity;
    }
    return found;
  }

  #clear(words: number, entries: number): void {
    const heads = this.#heads;
    if (heads.length < entries) this.#heads = new Int32Array(2 ** Math.ceil(Math.log2(entries)));
    for (let at = 1; at < this.#entries; at++) heads[this.#trigrams[at] & (heads.length - 1)] = 0;
    this.#next = withRoom(this.#next, entries);
    this.#trigrams = withRoom(this.#trigrams, entries);
    this.#owners = withRoom(this.#owners, entries);
    this.#sizes = withRoom(this.#sizes, words);
    this.#shared = withRoom(this.#shared, words);
    this.places = withRoom(this.places, words);
    this.similarities = withRoom(this.similarities, words);
  }
}
