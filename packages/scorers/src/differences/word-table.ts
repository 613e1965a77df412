import type { EncodedText, Word } from "../encoder.js";
import { LazyText } from "../lazy-text.js";
import { type Spelling, UNSPELLED } from "../spelling.js";
import { Traits } from "./traits.js";

/** A text's words, as their places in the word table. They hold until `makeRoom`. */
export type Entries = readonly number[];

// The fields of an entry's record. All but the weight are `UNSET` until they are first needed.
export const WEIGHT = 0;
/** See `ResidentWords.locate`. */
const TICKET = 1;
/** See `spelled-words.ts` for these three. */
export const TRIGRAMS = 2;
export const LOW_BITS = 3;
export const HIGH_BITS = 4;
/** See `substitution.ts`. */
export const WORD_SALIENCE = 5;
/** See `marks.ts`. */
export const MARKS = 6;
/** See `opposites/polarity.ts`. */
export const IS_POLAR = 7;
const FIELDS = 8;

export const UNSET = -1;

/** More than a full table and the longest pair have together. */
export const MOST_ENTRIES = 2 ** 16;
const HINTS = 2 ** 16;
/** Room for 32,768 words of 128 dimensions. A word with a shorter vector counts as one of those. */
const ROOM = { floats: 2 ** 22, leastOfWord: 128 };

/**
 * The words of recent pairs. Scoring waits for memory more than it computes, so all that every pair
 * reads of a word is in one record, the size of a cache line.
 */
class WordTable {
  readonly words: Word[] = [];
  readonly traits: Traits[] = [];
  readonly spellings: Spelling[] = [];
  readonly #records = new Float64Array(MOST_ENTRIES * FIELDS);
  /** The entry where each id was last put. The commonest words of two languages share their ids. */
  readonly #hints = { source: new Uint16Array(HINTS), target: new Uint16Array(HINTS) };
  /** Traits are costly, and so last as long as their words. */
  readonly #traitsOfWord = new WeakMap<Word, Traits>();
  #floats = 0;
  #round = 0;

  /** Starts over if the table is full, so that a stream's memory stays flat. */
  makeRoom(): void {
    if (this.#floats < ROOM.floats) return;
    for (const list of [this.words, this.traits, this.spellings]) list.length = 0;
    this.#floats = 0;
    this.#round++;
  }

  list(text: EncodedText, side: "source" | "target"): Entries {
    if (!(text instanceof LazyText)) return this.#listWords(text.words, side);
    if (text.listing?.round !== this.#round) {
      text.listing = { entries: this.#listWords(text.words, side), round: this.#round };
    }
    return text.listing.entries;
  }

  #listWords(words: readonly Word[], side: "source" | "target"): Entries {
    const hints = side === "source" ? this.#hints.source : this.#hints.target;
    const listed = this.words;
    const entries = new Array<number>(words.length);
    // With no branch in this loop, the processor fetches all the words from memory at once.
    for (let at = 0; at < words.length; at++) entries[at] = hints[slotOf(words[at])];
    for (let at = 0; at < words.length; at++) {
      if (entries[at] < listed.length && listed[entries[at]] === words[at]) continue;
      entries[at] = this.#find(words[at]);
      hints[slotOf(words[at])] = entries[at];
    }
    return entries;
  }

  get(entry: number, field: number): number {
    return this.#records[entry * FIELDS + field];
  }

  set(entry: number, field: number, value: number): void {
    this.#records[entry * FIELDS + field] = value;
  }

  ticketOf(entry: number): number {
    return this.get(entry, TICKET);
  }

  setTicket(entry: number, ticket: number): void {
    this.set(entry, TICKET, ticket);
  }

  totalWeight(entries: Entries): number {
    let total = 0;
    for (let at = 0; at < entries.length; at++) total += this.get(entries[at], WEIGHT);
    return total;
  }

  #find(word: Word): number {
    let traits = this.#traitsOfWord.get(word);
    if (!traits) {
      traits = new Traits(word);
      this.#traitsOfWord.set(word, traits);
    } else if (this.words[traits.entry] === word) return traits.entry;
    const entry = this.words.push(word) - 1;
    traits.entry = entry;
    this.traits.push(traits);
    this.spellings.push(UNSPELLED);
    for (let field = 0; field < FIELDS; field++) this.set(entry, field, UNSET);
    this.set(entry, WEIGHT, word.weight);
    this.#floats += Math.max(ROOM.leastOfWord, word.vector?.length ?? 0);
    return entry;
  }
}

function slotOf({ id = -1 }: Word): number {
  return id & (HINTS - 1);
}

/** This thread's table. */
export const wordTable = /* @__PURE__ */ new WordTable();
