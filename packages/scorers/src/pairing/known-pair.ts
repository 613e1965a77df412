// Two sentences as the papers' scorers see them: their known words, each distinct one compared once.
import { IS_KNOWN, MAXIMUM_SOLVED } from "@clsts/kernels/internal";
import { countWords, type EncodedText } from "../encoder.js";
import type { Entries, WordTable } from "../table/word-table.js";
import { type PairArena, pairArena } from "./pair-arena.js";
import { isSentence, type Selection } from "./word-pairer.js";

/** A text's known words, as a selection from its distinct ones. */
class Bag implements Selection {
  count = 0;
  distinct = 0;
  readonly members: number;
  /** For each known word, its place among the distinct ones. */
  readonly places: Int32Array;
  /** How often each distinct word occurs. */
  readonly repeats: Int32Array;
  /** The place where each entry was last put. A stale one fails to point back. */
  readonly #placeOfEntry: Uint8Array;

  constructor(
    private readonly table: WordTable,
    /** The table's list, which gets the distinct entries. */
    private readonly entries: Int32Array,
  ) {
    const { buffer, byteOffset } = table.reserve(8 * MAXIMUM_SOLVED);
    this.members = byteOffset;
    this.places = new Int32Array(buffer, byteOffset, MAXIMUM_SOLVED);
    this.repeats = new Int32Array(buffer, byteOffset + 4 * MAXIMUM_SOLVED, MAXIMUM_SOLVED);
    this.#placeOfEntry = new Uint8Array(table.done.length);
  }

  /** False if no word is known. */
  fill(text: Entries): boolean {
    const { places, repeats, entries } = this;
    const { done } = this.table;
    const placeOfEntry = this.#placeOfEntry;
    let count = 0;
    let distinct = 0;
    for (let at = 0; at < text.length; at++) {
      const entry = text[at];
      if (!(done[entry] & IS_KNOWN)) continue;
      let place = placeOfEntry[entry];
      if (entries[place] !== entry || place >= distinct) {
        place = distinct++;
        placeOfEntry[entry] = place;
        entries[place] = entry;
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

class KnownPair {
  readonly source: Bag;
  readonly target: Bag;

  constructor(readonly arena: PairArena) {
    const { table } = arena;
    this.source = new Bag(table, table.views.source);
    this.target = new Bag(table, table.views.target);
  }

  /**
   * Works out the cosines of the texts' distinct known words. False unless both are sentences with
   * a known word, and all their vectors are of one length.
   */
  load(ours: EncodedText, theirs: EncodedText): boolean {
    const { source, target, arena } = this;
    if (!isSentence(countWords(ours)) || !isSentence(countWords(theirs))) return false;
    arena.table.makeRoom();
    return (
      source.fill(arena.table.list(ours)) &&
      target.fill(arena.table.list(theirs)) &&
      arena.multiply(source.distinct, target.distinct)
    );
  }

  /** The highest total of `weight × cosine` over the loaded words, paired one to one. */
  bestTotal(weight: number): number {
    const { source, target, arena } = this;
    const { products } = arena.table.views;
    const columnOfRow = arena.pairer.pair(products.byteOffset, target.distinct, source, target);
    let sum = 0;
    for (let row = 0; row < source.count; row++) {
      const column = columnOfRow[row];
      if (column < 0) continue;
      sum += weight * products[source.places[row] * target.distinct + target.places[column]];
    }
    return sum;
  }
}

let pair: KnownPair | undefined;

/** This thread's pair. */
export function knownPair(): KnownPair {
  pair ??= new KnownPair(pairArena());
  return pair;
}
