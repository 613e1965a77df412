// A language as a source of words: its common words with their frequencies, and for all others a
// model of spelling. Nothing in it depends on another language.
import { findCost, hashOf } from "./cost-table.js";

export interface Profile {
  readonly scripts: readonly string[];
  /** The costs of words and of letters. It is empty if the script alone tells the language. */
  readonly costs: string;
}

export const WORD_SEED = 1;
export const LETTER_SEED = 2;
/** A letter is predicted from the two before it. Spaces stand before and after a word. */
export const ORDER = 3;
/** In nats: for each letter of context that has to be dropped, and for a letter never seen. */
const BACK_OFF = 1.2;
const UNSEEN_LETTER = 10;

/** The probability that the next word of running text is this one, or 0 if it is not listed. */
export function listedProbability({ costs }: Profile, form: string): number {
  const cost = findCost(costs, hashOf(form, 0, form.length, WORD_SEED));
  return cost < 0 ? 0 : Math.exp(-cost);
}

/** The probability that a word which is not listed is spelt like this. */
export function spellingProbability({ costs }: Profile, form: string): number {
  const marked = ` ${form} `;
  let total = 0;
  for (let end = 2; end <= marked.length; end++) {
    let cost = -1;
    for (let start = Math.max(0, end - ORDER); cost < 0 && start < end; start++) {
      cost = findCost(costs, hashOf(marked, start, end, LETTER_SEED));
      if (cost < 0) total += BACK_OFF;
    }
    total += cost < 0 ? UNSEEN_LETTER : cost;
  }
  // Past this, a double would round to 0.
  return Math.exp(-Math.min(total, 600));
}
