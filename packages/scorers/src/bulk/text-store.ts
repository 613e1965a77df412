import { type Address, CHUNKS, TEXTS } from "@clsts/kernels/internal";
import { ENTRY_MASK, KNOWN_COUNT, TOKENS, WORD_COUNT } from "./formats.js";

/** Where a text lies among all that were ever stored. */
export type Place = number;

const ROOM = CHUNKS - TEXTS;
/** The kernels write a little past a text's end. */
const SLACK = 1024;

/** The tokens of the latest texts, in the word table's arena. It starts over when it is full. */
export class TextStore {
  /** All of the arena. */
  readonly cells: Int32Array;
  /** The places of the first text that it holds, and of the next. */
  #start: Place = 0;
  #end: Place = 0;

  constructor(buffer: ArrayBufferLike) {
    this.cells = new Int32Array(buffer);
  }

  /** Where the next text is to be written. */
  get next(): Address {
    return TEXTS + this.#end - this.#start;
  }

  /** For texts of this many bytes, each of which may be a word. */
  hasRoomFor(bytes: number): boolean {
    return this.#end - this.#start + 4 * bytes + SLACK <= ROOM;
  }

  /** Keeps the text that was written at `next`. */
  add(): Place {
    const place = this.#end;
    this.#end += 4 * (TOKENS + this.countAt(this.next));
    return place;
  }

  clear(): void {
    this.#start = this.#end;
  }

  /** It is 0 if the text is no longer held. */
  addressOf(place: Place): Address {
    return place >= this.#start ? TEXTS + place - this.#start : 0;
  }

  countAt(text: Address): number {
    return this.cells[(text >> 2) + WORD_COUNT];
  }

  knownCountAt(text: Address): number {
    return this.cells[(text >> 2) + KNOWN_COUNT];
  }

  entriesAt(text: Address): number[] {
    return this.writeEntries(new Array<number>(this.countAt(text)), text);
  }

  writeEntries<List extends number[] | Int32Array>(out: List, text: Address): List {
    const { cells } = this;
    const first = (text >> 2) + TOKENS;
    for (let at = this.countAt(text) - 1; at >= 0; at--) out[at] = cells[first + at] & ENTRY_MASK;
    return out;
  }
}
