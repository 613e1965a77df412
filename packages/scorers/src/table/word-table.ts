// The words of recent texts, in WebAssembly's memory. A text is a list of entries there, so a pair
// is linked with no object read. An entry stands for a `Word`, or is made by a kernel from a pack,
// and then has no object until one is asked for. The table is only a cache: a text can always be
// listed again.
import {
  type ArenaMemory,
  BULK_END,
  createArena,
  ENTRIES,
  HAS_VECTOR,
  hasSimd,
  IS_KNOWN,
  type Kernels,
  LACKS_VECTOR,
  MOST_RECORD_BYTES,
  MOST_RECORDS,
  MOST_TRIGRAMS,
  roundUp,
  SPARE,
  TABLE_BYTES,
  type TableViews,
  viewsOfTable,
} from "@clsts/kernels/internal";
import type { Bulk } from "../bulk/bulk.js";
import type { Packs } from "../bulk/packs.js";
import { countWords, type EncodedText, type Word } from "../encoder.js";
import { LazyText } from "../lazy-text.js";
import { checkWordCount } from "../limits.js";

/** A text's words, as their numbers in the table. They hold until `makeRoom`. */
export type Entries = readonly number[];

/** Full is 32,768 words of 128 dimensions, which leaves room for the longest pair. */
const FULL = { floats: 2 ** 22, leastOfWord: 128 };
/** Of longer vectors, too few would stay in the table to be worth the copy. */
export const MAXIMUM_DIMENSIONS = 512;

// The cells of `views.counts`.
const ENTRY_COUNT = 0;
export const TRIGRAM_COUNT = 1;
const RECORD_COUNT = 2;
const RECORD_BYTES = 3;

/**
 * A small one has no room for the bulk kernels: V8 counts even unwritten pages, and that room would
 * cost a short run two full collections. A shared one can have a helper thread.
 */
export type TableKind = "small" | "usual" | "shared";

export class WordTable {
  readonly memory: ArenaMemory;
  readonly kernels: Kernels;
  readonly views: TableViews;
  readonly weights: Float64Array;
  /** For each entry, the bits of `layout.ts` that say what has been worked out. */
  readonly done: Uint8Array;
  bulk: Bulk | undefined;
  /** How many times the table has started over. */
  round = 0;
  /** With this many entries it is full. */
  capacity = FULL.floats / FULL.leastOfWord;
  /** The length of the vectors that it holds, and of their rows: a multiple of 4, as kernels need. */
  dimensions = 0;
  depth = 0;
  readonly #words = new Array<Word | undefined>(ENTRIES);
  readonly #forms = new Array<string | undefined>(ENTRIES);
  readonly #entries = new Map<Word, number>();
  #spare = SPARE;

  constructor(kind: TableKind) {
    const bytes = kind !== "small" && hasSimd() ? BULK_END : TABLE_BYTES;
    const { memory, buffer, kernels } = createArena(bytes, { shared: kind === "shared" });
    this.memory = memory;
    this.kernels = kernels;
    this.views = viewsOfTable(buffer);
    this.weights = this.views.weights;
    this.done = this.views.done;
  }

  get isFull(): boolean {
    const { counts } = this.views;
    return (
      counts[ENTRY_COUNT] >= this.capacity ||
      counts[TRIGRAM_COUNT] >= MOST_TRIGRAMS ||
      counts[RECORD_COUNT] >= MOST_RECORDS ||
      counts[RECORD_BYTES] >= MOST_RECORD_BYTES
    );
  }

  /** Starts over if the table is full, so that a stream's memory stays flat. */
  makeRoom(): void {
    if (!this.isFull) return;
    this.bulk?.clear();
    this.#words.fill(undefined);
    this.#forms.fill(undefined);
    this.#entries.clear();
    this.views.counts.fill(0);
    this.capacity = FULL.floats / FULL.leastOfWord;
    this.round++;
  }

  /** @throws `CLSTS_TEXT_TOO_LONG`. */
  list(text: EncodedText): Entries {
    checkWordCount(countWords(text));
    return text instanceof LazyText ? text.entriesIn(this) : this.entriesOf(text.words);
  }

  entriesOf(words: readonly Word[]): number[] {
    return words.map((word) => this.entryOf(word));
  }

  entryOf(word: Word): number {
    let entry = this.#entries.get(word);
    if (entry !== undefined) return entry;
    entry = this.views.counts[ENTRY_COUNT]++;
    this.#keep(entry, word);
    this.weights[entry] = word.weight;
    this.done[entry] = (word.known ? IS_KNOWN : 0) | (word.vector ? 0 : LACKS_VECTOR);
    this.#leaveRoomFor(word.vector?.length ?? 0);
    return entry;
  }

  wordAt(entry: number): Word {
    const held = this.#words[entry];
    if (held) return held;
    const vector = this.done[entry] & HAS_VECTOR ? this.#rowOf(entry) : undefined;
    return this.#keep(entry, this.#packs.sourceOf(entry).wordOf(this.formOf(entry), vector));
  }

  /** Only an entry that a kernel made can be without one. */
  heldWordAt(entry: number): Word | undefined {
    return this.#words[entry];
  }

  // These make no object where there is none.
  isKnown(entry: number): boolean {
    return (this.done[entry] & IS_KNOWN) !== 0;
  }

  formOf(entry: number): string {
    this.#forms[entry] ??= this.#words[entry]?.form ?? this.#packs.formOf(entry);
    return this.#forms[entry];
  }

  /** Spares `formOf` its work. */
  keepForm(entry: number, form: string): void {
    this.#forms[entry] = form;
  }

  rankOf(entry: number): number | undefined {
    const word = this.#words[entry];
    return word ? word.rank : this.#packs.rankOf(entry);
  }

  spaceOf(entry: number): string | undefined {
    return (this.#words[entry] ?? this.#packs.sourceOf(entry)).space;
  }

  /** It holds until the next text is read or linked. */
  vectorOf(entry: number): Float32Array | null {
    if (this.done[entry] & LACKS_VECTOR) return null;
    return this.done[entry] & HAS_VECTOR ? this.#rowOf(entry) : this.wordAt(entry).vector;
  }

  /** Copies an entry's vector in. False if it is of another length, or there is no room. */
  loadVector(entry: number): boolean {
    const { vectors } = this.views;
    const { vector } = this.wordAt(entry);
    const [start, end] = [entry * this.depth, (entry + 1) * this.depth];
    if (start === end || end > vectors.length) return false;
    if (vector && vector.length !== this.dimensions) return false;
    if (vector) vectors.set(vector, start);
    if (vector?.length !== this.depth) vectors.fill(0, start + (vector?.length ?? 0), end);
    this.done[entry] |= HAS_VECTOR;
    return true;
  }

  /** Holds vectors of this length from now on. */
  holdDimensions(dimensions: number): void {
    this.#leaveRoomFor(dimensions);
    if (dimensions === this.dimensions) return;
    this.bulk?.unseat();
    this.dimensions = dimensions;
    this.depth = roundUp(dimensions, 4);
    const count = this.views.counts[ENTRY_COUNT];
    for (let entry = 0; entry < count; entry++) this.done[entry] &= ~HAS_VECTOR;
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

  /** They are there whenever an entry has no word. */
  get #packs(): Packs {
    return (this.bulk as Bulk).packs;
  }

  #keep(entry: number, word: Word): Word {
    this.#words[entry] = word;
    this.#entries.set(word, entry);
    return word;
  }

  #rowOf(entry: number): Float32Array {
    return this.views.vectors.subarray(entry * this.depth, entry * this.depth + this.dimensions);
  }

  #leaveRoomFor(dimensions: number): void {
    if (dimensions * this.capacity > FULL.floats)
      this.capacity = Math.floor(FULL.floats / dimensions);
  }
}

let table: WordTable | undefined;

/** This thread's table. The first caller chooses its kind. */
export function wordTable(kind: TableKind = "usual"): WordTable {
  table ??= new WordTable(kind);
  return table;
}
