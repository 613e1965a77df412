import type { Pair, SideName } from "./pair.js";

/** A frequent word is known well enough by this many of its entries. */
export const SAMPLE = 32;

/**
 * Where the words of one side occur. Few words are ever asked for, so all are only chained by their
 * hashes, and a word's entries are gathered when it is.
 */
export class WordIndex {
  readonly #pairs: readonly Pair[];
  /** For each hash its first word, and for each word the next. Words count from 1, and 0 is none. */
  readonly #firsts: Int32Array;
  readonly #nexts: Int32Array;
  readonly #stems: Int32Array;
  readonly #places: Int32Array;
  readonly #found = new Map<number, Occurrences>();

  constructor(pairs: readonly Pair[], side: SideName) {
    const texts = pairs.map((pair) => pair[side].stems);
    const size = texts.reduce((sum, stems) => sum + stems.length, 1);
    this.#pairs = pairs;
    this.#firsts = new Int32Array(size);
    this.#nexts = new Int32Array(size);
    this.#stems = new Int32Array(size);
    this.#places = new Int32Array(size);
    for (let place = texts.length - 1, word = 1; place >= 0; place--) {
      for (const stem of texts[place]) {
        this.#stems[word] = stem;
        this.#places[word] = place;
        this.#nexts[word] = this.#firsts[stem % size];
        this.#firsts[stem % size] = word++;
      }
    }
  }

  find(stem: number): Occurrences {
    return this.#found.get(stem) ?? this.#gather(stem);
  }

  #gather(stem: number): Occurrences {
    const found = new Occurrences();
    for (let word = this.#firsts[stem % this.#firsts.length]; word > 0; word = this.#nexts[word]) {
      const place = this.#places[word];
      if (this.#stems[word] === stem) found.add(this.#pairs[place], place);
    }
    this.#found.set(stem, found);
    return found;
  }
}

/** The entries of a concordance that have one word or trait, in their order. */
export class Occurrences {
  readonly pairs: Pair[] = [];
  readonly #places: number[] = [];
  /** A bit for each of `places`, made when first needed. */
  #bits: number[] | undefined;

  /** `place` is the entry's own in the concordance. */
  add(pair: Pair, place: number): void {
    if (this.#places.at(-1) === place) return;
    this.pairs.push(pair);
    this.#places.push(place);
  }

  /** About how many entries, the accused aside, have this word and another. */
  countWith(other: Occurrences, accused: readonly Pair[]): number {
    return this.pairs.length <= other.pairs.length
      ? this.countIn(other, accused)
      : other.countIn(this, accused);
  }

  /** As `countWith`, but always by a sample of this word's entries. */
  countIn(other: Occurrences, accused: readonly Pair[]): number {
    const places = this.#places;
    other.#bits ??= bitsOf(other.#places);
    const bits = other.#bits;
    const step = Math.ceil(places.length / SAMPLE);
    let count = 0;
    for (let at = 0; at < places.length && places[at] >> 4 < bits.length; at += step) {
      const isShared = (bits[places[at] >> 4] >> (places[at] & 15)) & 1;
      if (isShared && !accused.includes(this.pairs[at])) count += step;
    }
    return count;
  }
}

/** Sixteen to a number, which so stays one of the engine's fast integers. */
function bitsOf(places: readonly number[]): number[] {
  const bits = new Array<number>(((places.at(-1) ?? 0) >> 4) + 1).fill(0);
  for (const place of places) bits[place >> 4] |= 1 << (place & 15);
  return bits;
}
