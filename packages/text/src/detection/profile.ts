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

/** The spelling models of several languages. A few thousand sequences make up most words. */
export class Spellings {
  readonly #bySequence = new Map<string, Float32Array>();

  constructor(private readonly profiles: readonly Profile[]) {}

  /** For each language, minus the log of the probability that an unlisted word is spelt so. */
  costsOf(form: string): number[] {
    if (this.#bySequence.size > REMEMBERED_SEQUENCES) this.#bySequence.clear();
    const marked = ` ${form} `;
    const totals = new Array<number>(this.profiles.length).fill(0);
    for (let end = 2; end <= marked.length; end++) {
      const costs = this.#letterCosts(marked, Math.max(0, end - ORDER), end);
      for (let at = 0; at < totals.length; at++) totals[at] += costs[at];
    }
    return totals;
  }

  /** The cost of the letter before `end`, after those from `start`. */
  #letterCosts(marked: string, start: number, end: number): Float32Array {
    const key = marked.slice(start, end);
    let costs = this.#bySequence.get(key);
    if (costs) return costs;
    const hash = hashOf(marked, start, end, LETTER_SEED);
    const shorter = end - start > 1 ? this.#letterCosts(marked, start + 1, end) : undefined;
    costs = new Float32Array(this.profiles.length);
    for (let at = 0; at < costs.length; at++) {
      const table = this.profiles[at].costs;
      const stored = table ? findCost(table, hash) : -1;
      costs[at] = stored < 0 ? BACK_OFF + (shorter?.[at] ?? UNSEEN_LETTER) : stored;
    }
    this.#bySequence.set(key, costs);
    return costs;
  }
}
