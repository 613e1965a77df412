import type { Pair } from "./pair.js";

/** A frequent word is known well enough by this many of its entries. */
export const SAMPLE = 32;

/** The entries of a concordance that have one word, in their order. */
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
      ? this.#countIn(other, accused)
      : other.#countIn(this, accused);
  }

  #countIn(other: Occurrences, accused: readonly Pair[]): number {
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
