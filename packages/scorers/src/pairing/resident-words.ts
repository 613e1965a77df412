import { type Address, MAXIMUM_SOLVED, roundUp } from "@clsts/kernels/internal";
import type { Word } from "../encoder.js";
import type { Selection } from "./word-pairer.js";

const HINTS = 2 ** 16;
const BUCKETS = 2 ** 10;

/** The int32s of room that a `Sentence` needs. */
export const SENTENCE_ROOM = 3 * MAXIMUM_SOLVED;

/** Words, each with the ticket that `locate` last gave it, or a negative number. */
export interface TicketedWords {
  readonly words: readonly Word[];
  ticketOf(entry: number): number;
  setTicket(entry: number, ticket: number): void;
}

/** The row of a word with no vector. The table's owner keeps zeros just before its start. */
const ZERO_ROW = -1;

/**
 * Keeps word vectors in an arena, since copying them in for each pair would take as long as
 * multiplying them. It starts over when it is full, so a stream's memory stays flat.
 */
export class ResidentWords {
  /** The length of a row. It is a multiple of 4, as the kernels need. */
  depth = 0;
  /** The word in each row that is in use. One outside a vocabulary is not looked for again. */
  readonly owners: (Word | undefined)[] = [];
  #dimensions = -1;
  #capacity = 0;
  /** Tickets count all the rows ever added, so those from before a new start are under this. */
  #firstTicket = 0;

  constructor(private readonly table: Float32Array) {}

  /** Starts over for vectors of this length. False if it is the length already. */
  resize(dimensions: number): boolean {
    if (dimensions === this.#dimensions) return false;
    this.#startOver();
    this.#dimensions = dimensions;
    this.depth = roundUp(dimensions, 4);
    this.#capacity = Math.min(Math.floor(this.table.length / this.depth), HINTS);
    return true;
  }

  /** Starts over unless two more sentences fit. */
  makeRoom(): void {
    if (this.owners.length + 2 * MAXIMUM_SOLVED > this.#capacity) this.#startOver();
  }

  #startOver(): void {
    this.#firstTicket += this.owners.length;
    this.owners.length = 0;
  }

  /** Writes the rows of some of the words. False if a vector is not of the current length. */
  locate(rows: Int32Array, table: TicketedWords, chosen: readonly number[]): boolean {
    const first = this.#firstTicket;
    for (let at = 0; at < chosen.length; at++) {
      const entry = chosen[at];
      let row = table.ticketOf(entry) - first;
      if (row < 0) {
        const word = table.words[entry];
        row = word.vector ? this.add(word) : ZERO_ROW;
        if (row >= 0) table.setTicket(entry, first + row);
        else if (word.vector) return false;
      }
      rows[at] = row;
    }
    return this.depth > 0;
  }

  /** The word's new row, or -1 if it has no vector of the current length. */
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
  /** The place of the last word whose id fell in each bucket. A collision only hides a repeat. */
  readonly #placeOfBucket = new Uint8Array(BUCKETS);
  readonly #buckets = new Uint16Array(MAXIMUM_SOLVED);

  constructor(
    private readonly residents: ResidentWords,
    room: Int32Array,
  ) {
    this.places = room.subarray(0, MAXIMUM_SOLVED);
    this.rows = room.subarray(MAXIMUM_SOLVED, 2 * MAXIMUM_SOLVED);
    this.repeats = room.subarray(2 * MAXIMUM_SOLVED);
    this.members = this.places.byteOffset;
    this.rowsAddress = this.rows.byteOffset;
    this.repeatsAddress = this.repeats.byteOffset;
  }

  /**
   * Takes up to `MAXIMUM_SOLVED` words, for `mergeRepeats` to finish. False if none is known, or a
   * vector does not fit.
   */
  load(words: readonly Word[]): boolean {
    this.count = this.#findRows(words);
    return this.count > 0;
  }

  /**
   * Puts each known word's row in `places`. With no hard branch in this loop, the processor fetches
   * all the words from memory at once.
   */
  #findRows(words: readonly Word[]): number {
    const { places, residents } = this;
    const { owners } = residents;
    const rowOfId = this.#rowOfId;
    const buckets = this.#buckets;
    let count = 0;
    for (let at = 0; at < words.length; at++) {
      const word = words[at];
      if (!word.known) continue;
      const hint = (word.id ?? 0) & (HINTS - 1);
      let row = rowOfId[hint];
      if (row >= owners.length || owners[row] !== word) {
        row = residents.add(word);
        if (row < 0) return 0;
        if (word.id !== undefined) rowOfId[hint] = row;
      }
      buckets[count] = hint & (BUCKETS - 1);
      places[count++] = row;
    }
    return count;
  }

  /** Turns the rows that `load` found into places among the distinct ones. */
  mergeRepeats(): void {
    const { places, rows, repeats, count } = this;
    const buckets = this.#buckets;
    const placeOfBucket = this.#placeOfBucket;
    let distinct = 0;
    for (let at = 0; at < count; at++) {
      const row = places[at];
      let place = placeOfBucket[buckets[at]];
      // A stale place fails to point back. The first test nearly always settles it.
      if (rows[place] !== row || place >= distinct) {
        place = distinct++;
        placeOfBucket[buckets[at]] = place;
        rows[place] = row;
        repeats[place] = 0;
      }
      repeats[place]++;
      places[at] = place;
    }
    this.distinct = distinct;
  }
}
