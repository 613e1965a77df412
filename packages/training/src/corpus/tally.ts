/** A `Map` holds no more than 2²⁴ keys. */
const MAXIMUM_WORDS = 10_000_000;

/** Numbers words as they are first seen, and counts them. */
export class Tally {
  readonly numbers = new Map<string, number>();
  /** By number. */
  readonly counts: number[] = [];
  readonly #capacity: number;

  constructor(capacity = MAXIMUM_WORDS) {
    this.#capacity = capacity;
  }

  add(word: string): number {
    let number = this.numbers.get(word);
    if (number === undefined) {
      if (this.numbers.size >= this.#capacity) this.#forgetRarest();
      number = this.counts.push(0) - 1;
      // A slice of a string can keep the whole of it alive, and a copy does not.
      this.numbers.set(JSON.parse(JSON.stringify(word)), number);
    }
    this.counts[number]++;
    return number;
  }

  /** A forgotten word starts again under a new number if it comes back. */
  #forgetRarest(): void {
    for (let rare = 1; this.numbers.size > this.#capacity / 2; rare *= 2) {
      for (const [word, number] of this.numbers) {
        if (this.counts[number] <= rare) this.numbers.delete(word);
      }
    }
  }
}
