// A language as a source of words: its common words with their frequencies, and for all others a
// model of spelling. Nothing in it depends on another language.
import { findCost, hashOf } from "./cost-table.js";

export interface Profile {
  readonly scripts: readonly string[];
  /** The costs of words and of letters. There are none if the script alone tells the language. */
  readonly costs?: Uint8Array;
}

export const WORD_SEED = 1;
export const LETTER_SEED = 2;
/** A letter is predicted from the two before it. Spaces stand before and after a word. */
export const ORDER = 3;
/** In nats: for each letter of context that has to be dropped, and for a letter never seen. */
const BACK_OFF = 1.2;
const UNSEEN_LETTER = 10;

/** Past this many sequences of letters the memory of their costs starts over. */
const REMEMBERED_SEQUENCES = 40_000;
const FIRST_SEQUENCES = 512;

/** The spelling models of several languages. A few thousand sequences make up most words. */
export class Spellings {
  /** Where the costs of a sequence of letters start in `#costs`. There is one for each language. */
  readonly #starts = new Map<number, number>();
  #costs: Float32Array;

  constructor(private readonly tables: readonly (Uint8Array | undefined)[]) {
    this.#costs = new Float32Array(FIRST_SEQUENCES * tables.length);
  }

  /** For each language, minus the log of the probability that an unlisted word is spelt so. */
  costsOf(totals: Float64Array, form: string): void {
    if (this.#starts.size > REMEMBERED_SEQUENCES) this.#starts.clear();
    const marked = ` ${form} `;
    totals.fill(0);
    for (let end = 2; end <= marked.length; end++) {
      const start = this.#findLetter(marked, Math.max(0, end - ORDER), end);
      const costs = this.#costs;
      for (let at = 0; at < this.tables.length; at++) totals[at] += costs[start + at];
    }
  }

  /** Where the costs are of the letter before `end`, after those from `start`. */
  #findLetter(marked: string, start: number, end: number): number {
    const key = keyOf(marked, start, end);
    const known = this.#starts.get(key);
    if (known !== undefined) return known;
    const shorter = end - start > 1 ? this.#findLetter(marked, start + 1, end) : -1;
    const { tables } = this;
    const first = this.#starts.size * tables.length;
    if (first === this.#costs.length) {
      const larger = new Float32Array(2 * first);
      larger.set(this.#costs);
      this.#costs = larger;
    }
    const costs = this.#costs;
    const hash = hashOf(marked, start, end, LETTER_SEED);
    for (let at = 0; at < tables.length; at++) {
      const table = tables[at];
      const stored = table ? findCost(table, hash) : -1;
      if (stored >= 0) costs[first + at] = stored;
      else costs[first + at] = BACK_OFF + (shorter < 0 ? UNSEEN_LETTER : costs[shorter + at]);
    }
    this.#starts.set(key, first);
    return first;
  }
}

/** Up to three UTF-16 units as one number. Those of Latin and Greek make a small integer. */
function keyOf(text: string, start: number, end: number): number {
  let low = 0;
  let high = 0;
  for (let at = start; at < end; at++) {
    low = (low << 10) | (text.charCodeAt(at) & 0x3ff);
    high = (high << 6) | (text.charCodeAt(at) >> 10);
  }
  return low + high * 2 ** 30;
}
