import { type Side, STEMS } from "./pair.js";

/** A frequent word is known well enough by this many of its entries. */
export const SAMPLE = 32;
const FIRST_CAPACITY = 2 ** 12;

/** Where the words of some texts occur: the lists of all the stems, end to end in one array. */
export class WordIndex {
  /** Numbers the stems from 1. It is a hash table with open addressing, in which 0 is no number. */
  #numbers = new Int32Array(FIRST_CAPACITY);
  /** By those numbers: the stem, and where its list starts and ends. */
  readonly #stems = [-1];
  readonly #starts: Int32Array;
  readonly #ends: Int32Array;
  readonly #places: Int32Array;
  readonly #found: (Occurrences | undefined)[];

  constructor(texts: readonly Side[]) {
    const size = texts.reduce((sum, text) => sum + text.size, 0);
    const numbers = new Int32Array(size);
    for (let place = 0, word = 0; place < texts.length; place++)
      word = this.#number(texts[place].read(STEMS), numbers, word);
    this.#starts = startsOf(numbers, this.#stems.length);
    this.#ends = this.#starts.slice();
    this.#places = new Int32Array(size);
    this.#found = new Array(this.#stems.length).fill(undefined);
    for (let place = 0, word = 0; place < texts.length; word += texts[place++].size)
      this.#list(place, numbers, word, word + texts[place].size);
  }

  find(stem: number): Occurrences {
    const number = this.#numbers[this.#slotOf(stem)];
    this.#found[number] ??= new Occurrences(this.#places, this.#starts[number], this.#ends[number]);
    return this.#found[number];
  }

  /** Writes the stems' numbers from `start` on, and gives their end. */
  #number(stems: readonly number[], numbers: Int32Array, start: number): number {
    for (let at = 0; at < stems.length; at++) {
      const slot = this.#slotOf(stems[at]);
      this.#numbers[slot] ||= this.#stems.push(stems[at]) - 1;
      numbers[start + at] = this.#numbers[slot];
      if (2 * this.#stems.length > this.#numbers.length) this.#grow();
    }
    return start + stems.length;
  }

  #list(place: number, numbers: Int32Array, start: number, end: number): void {
    const ends = this.#ends;
    for (let word = start; word < end; word++) {
      const number = numbers[word];
      const isRepeated =
        ends[number] > this.#starts[number] && this.#places[ends[number] - 1] === place;
      if (!isRepeated) this.#places[ends[number]++] = place;
    }
  }

  #grow(): void {
    this.#numbers = new Int32Array(4 * this.#numbers.length);
    for (let number = 1; number < this.#stems.length; number++)
      this.#numbers[this.#slotOf(this.#stems[number])] = number;
  }

  #slotOf(stem: number): number {
    const numbers = this.#numbers;
    const mask = numbers.length - 1;
    let slot = stem & mask;
    while (numbers[slot] > 0 && this.#stems[numbers[slot]] !== stem) slot = (slot + 1) & mask;
    return slot;
  }
}

/** Where each number's list starts, if it has room for all its occurrences. */
function startsOf(numbers: Int32Array, count: number): Int32Array {
  const starts = new Int32Array(count + 1);
  for (let word = 0; word < numbers.length; word++) starts[numbers[word] + 1]++;
  for (let number = 0; number < count; number++) starts[number + 1] += starts[number];
  return starts;
}

/** The places in a concordance of the one or two entries on trial. -1 is nobody's. */
export type Accused = readonly [number, number];

/** The places of the entries that have one word or trait, in their order. */
export class Occurrences {
  readonly length: number;
  readonly #places: Int32Array;
  readonly #start: number;
  /** A bit for each place, made when first needed. */
  #bits: number[] | undefined;

  constructor(places: Int32Array, start = 0, end = places.length) {
    this.#places = places;
    this.#start = start;
    this.length = end - start;
  }

  /** All but the accused. */
  others(accused: Accused): Int32Array {
    const all = this.#places.subarray(this.#start, this.#start + this.length);
    return all.filter((place) => place !== accused[0] && place !== accused[1]);
  }

  /** How many there are, the accused aside. */
  count(accused: Accused): number {
    return this.length - this.#countOf(accused[0]) - this.#countOf(accused[1]);
  }

  /** About how many entries, the accused aside, have this word and another. */
  countWith(other: Occurrences, accused: Accused): number {
    return this.length <= other.length
      ? this.countIn(other, accused)
      : other.countIn(this, accused);
  }

  /** As `countWith`, but always by a sample of this word's entries. */
  countIn(other: Occurrences, accused: Accused): number {
    const places = this.#places;
    const bits = other.#bits ?? other.#makeBits();
    const step = ((this.length + SAMPLE - 1) / SAMPLE) | 0;
    let count = 0;
    for (let at = this.#start, end = at + this.length; at < end; at += step) {
      const place = places[at];
      if (place >> 4 >= bits.length) break;
      const isShared = (bits[place >> 4] >> (place & 15)) & 1;
      if (isShared && place !== accused[0] && place !== accused[1]) count += step;
    }
    return count;
  }

  /** 1 if a place is among them, by bisection, or else 0. */
  #countOf(place: number): number {
    let low = this.#start;
    for (let high = place < 0 ? low : low + this.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.#places[middle] === place) return 1;
      if (this.#places[middle] < place) low = middle + 1;
      else high = middle;
    }
    return 0;
  }

  /** Sixteen to a number, which so stays one of the engine's fast integers. */
  #makeBits(): number[] {
    const places = this.#places;
    const end = this.#start + this.length;
    const bits = new Array<number>(this.length && (places[end - 1] >> 4) + 1).fill(0);
    for (let at = this.#start; at < end; at++) bits[places[at] >> 4] |= 1 << (places[at] & 15);
    this.#bits = bits;
    return bits;
  }
}
