import { type Address, MOST_SOLVED, roundUp } from "@clsts/kernels";
import type { Word } from "./encoder.js";
import type { Selection } from "./word-pairer.js";

const HINTS = 2 ** 16;

/** The int32s of room that a `Sentence` needs. */
export const SENTENCE_ROOM = 3 * MOST_SOLVED;

/**
 * Keeps word vectors in an arena, since copying them in for each pair would take as long as
 * multiplying them. It starts over when it is full, so a stream's memory stays flat.
 */
export class ResidentWords {
  /** The length of a row. It is a multiple of 8, as `gatherFloats` needs. */
  depth = 0;
  /** The word in each row that is in use. One outside a vocabulary is not looked for again. */
  readonly owners: (Word | undefined)[] = [];
  #dimensions = 0;
  #capacity = 0;

  constructor(private readonly table: Float32Array) {}

  /** Makes room for two sentences' vectors of this length. */
  reserve(dimensions: number): void {
    const isFull = this.owners.length + 2 * MOST_SOLVED > this.#capacity;
    if (dimensions === this.#dimensions && !isFull) return;
    this.owners.length = 0;
    this.#dimensions = dimensions;
    this.depth = roundUp(dimensions, 8);
    this.#capacity = Math.min(Math.floor(this.table.length / this.depth), HINTS);
  }

  /** The word's new row, or -1 if it has no vector of the reserved length. */
  add(word: Word): number {
    const { table, depth } = this;
    if (word.vector?.length !== this.#dimensions) return -1;
    const row = this.owners.push(word.id === undefined ? undefined : word) - 1;
    table.set(word.vector, row * depth);
    if (depth > this.#dimensions) table.fill(0, row * depth + this.#dimensions, (row + 1) * depth);
    return row;
  }
}

/** One side of a pair: a text's known words, as a selection from its distinct ones. */
export class Sentence implements Selection {
  count = 0;
  distinct = 0;
  /** For each known word, its place among the distinct ones. */
  readonly places: Int32Array;
  /** For each distinct word, its resident row, and how often it occurs. */
  readonly rows: Int32Array;
  readonly repeats: Int32Array;
  readonly members: Address;
  readonly rowsAddress: Address;
  readonly repeatsAddress: Address;
  /** The row where each id was last put. Its owner says whether the word is still there. */
  readonly #rowOfId = new Uint16Array(HINTS);
  /** For each resident row, its place in `rows`. A stale entry fails to point back. */
  readonly #placeOfRow = new Uint8Array(HINTS);

  constructor(
    private readonly residents: ResidentWords,
    room: Int32Array,
  ) {
    this.places = room.subarray(0, MOST_SOLVED);
    this.rows = room.subarray(MOST_SOLVED, 2 * MOST_SOLVED);
    this.repeats = room.subarray(2 * MOST_SOLVED);
    this.members = this.places.byteOffset;
    this.rowsAddress = this.rows.byteOffset;
    this.repeatsAddress = this.repeats.byteOffset;
  }

  /** Takes up to `MOST_SOLVED` words. False if none is known, or a vector does not fit. */
  load(words: readonly Word[]): boolean {
    const { places, rows, repeats, residents } = this;
    const { owners } = residents;
    const rowOfId = this.#rowOfId;
    const placeOfRow = this.#placeOfRow;
    let count = 0;
    let distinct = 0;
    for (let at = 0; at < words.length; at++) {
      const word = words[at];
      if (!word.known) continue;
      const hint = (word.id ?? 0) & (HINTS - 1);
      let row = rowOfId[hint];
      if (row >= owners.length || owners[row] !== word) {
        row = residents.add(word);
        if (row < 0) return false;
        if (word.id !== undefined) rowOfId[hint] = row;
      }
      let place = placeOfRow[row];
      if (place >= distinct || rows[place] !== row) {
        place = distinct++;
        placeOfRow[row] = place;
        rows[place] = row;
        repeats[place] = 0;
      }
      repeats[place]++;
      places[count++] = place;
    }
    this.count = count;
    this.distinct = distinct;
    return count > 0;
  }
}
