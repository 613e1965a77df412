// The words of recent texts, in WebAssembly's memory. A text is a list of entries there, so a pair
// is linked with no object read. The table is only a cache: it can always be filled again from the
// words themselves, whichever encoder made them.
import {
  type ArenaMemory,
  createArena,
  type Kernels,
  TABLE_BYTES,
  type TableViews,
  viewsOfTable,
} from "@clsts/kernels/internal";
import type { EncodedText, Word } from "../encoder.js";
import { LazyText } from "../lazy-text.js";
import { checkWordCount } from "../limits.js";

/** A text's words, as their numbers in the table. They hold until `makeRoom`. */
export type Entries = readonly number[];

// What has been worked out for an entry, as bits. Each is done when it is first needed.
export const HAS_VECTOR = 1;
export const HAS_SPELLING = 2;
export const HAS_TRAITS = 4;
export const HAS_POLARITY = 8;
export const HAS_MARKS = 16;
// Two bits that are facts in themselves.
export const IS_KNOWN = 32;
export const IS_POLAR = 64;

/** Full is 32,768 words of 128 dimensions, which leaves room for the longest pair. */
const FULL = { floats: 2 ** 22, leastOfWord: 128, trigrams: 2 ** 19 };
/** For `reserve`, and mostly for the weights of the learned layers. */
const SPARE_BYTES = 2 ** 17;

export class WordTable {
  readonly memory: ArenaMemory;
  readonly kernels: Kernels;
  readonly views: TableViews;
  readonly weights: Float64Array;
  words: Word[] = [];
  /** For each entry, the bits above. */
  readonly done: Uint8Array;
  /** How many times the table has started over. */
  round = 0;
  /** How many of `views.trigrams` are taken. */
  trigramCount = 0;
  readonly #entries = new Map<Word, number>();
  #longestVector = FULL.leastOfWord;
  #spare = TABLE_BYTES;

  constructor() {
    const { memory, buffer, kernels } = createArena(TABLE_BYTES + SPARE_BYTES);
    this.memory = memory;
    this.kernels = kernels;
    this.views = viewsOfTable(buffer);
    this.weights = this.views.weights;
    this.done = new Uint8Array(this.weights.length);
  }

  get isFull(): boolean {
    return (
      this.words.length * this.#longestVector >= FULL.floats || this.trigramCount >= FULL.trigrams
    );
  }

  /** Starts over if the table is full, so that a stream's memory stays flat. */
  makeRoom(): void {
    if (!this.isFull) return;
    this.words = [];
    this.#entries.clear();
    this.kernels.forgetRuns();
    this.#longestVector = FULL.leastOfWord;
    this.trigramCount = 0;
    this.round++;
  }

  /** @throws `CLSTS_TEXT_TOO_LONG`. */
  list(text: EncodedText): Entries {
    checkWordCount(text.words.length);
    const held = text instanceof LazyText ? text.entriesIn(this.round) : undefined;
    if (held) return held;
    const entries = text.words.map((word) => this.entryOf(word));
    if (text instanceof LazyText) text.setEntries(entries, this.round);
    return entries;
  }

  entryOf(word: Word): number {
    let entry = this.#entries.get(word);
    if (entry !== undefined) return entry;
    entry = this.words.push(word) - 1;
    this.#entries.set(word, entry);
    this.weights[entry] = word.weight;
    this.done[entry] = word.known ? IS_KNOWN : 0;
    this.#longestVector = Math.max(this.#longestVector, word.vector?.length ?? 0);
    return entry;
  }

  totalWeight(entries: Entries): number {
    let total = 0;
    for (let at = 0; at < entries.length; at++) total += this.weights[entries[at]];
    return total;
  }

  /** Bytes of the arena that are the caller's for good. `length` is a multiple of 16. */
  reserve(length: number): Int8Array {
    this.#spare += length;
    return new Int8Array(this.weights.buffer, this.#spare - length, length);
  }
}

let table: WordTable | undefined;

/** This thread's table. */
export function wordTable(): WordTable {
  table ??= new WordTable();
  return table;
}
