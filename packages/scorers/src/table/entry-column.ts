import { ENTRIES } from "@clsts/kernels/internal";
import type { EncodedText } from "../encoder.js";
import { entriesOf } from "./text-entries.js";
import { type WordTable, wordTable } from "./word-table.js";

/** A whole number from 0 up that is worked out once for each entry of the word table. */
export class EntryColumn {
  /** Each number plus 1, or 0 until it is worked out. */
  #values = new Int32Array(0);
  #round = -1;

  constructor(private readonly compute: (entry: number, table: WordTable) => number) {}

  /** The number of each of a text's words. */
  of(text: EncodedText): number[] {
    const { count, entries } = this.#open(text);
    const numbers = new Array<number>(count);
    for (let at = 0; at < count; at++) numbers[at] = this.#at(entries[at]);
    return numbers;
  }

  /** Writes those numbers from `start` on, and returns where they end. */
  write(out: Int32Array, start: number, text: EncodedText): number {
    const { count, entries } = this.#open(text);
    for (let at = 0; at < count; at++) out[start + at] = this.#at(entries[at]);
    return start + count;
  }

  sum(text: EncodedText): number {
    const { count, entries } = this.#open(text);
    let sum = 0;
    for (let at = 0; at < count; at++) sum += this.#at(entries[at]);
    return sum;
  }

  #open(text: EncodedText): ReturnType<typeof entriesOf> {
    const listed = entriesOf(text);
    const { round } = wordTable();
    if (round !== this.#round) this.#values = new Int32Array(ENTRIES);
    this.#round = round;
    return listed;
  }

  #at(entry: number): number {
    const values = this.#values;
    if (values[entry] === 0) values[entry] = this.compute(entry, wordTable()) + 1;
    return values[entry] - 1;
  }
}

/** The weight of each of a text's words. */
export function weightsOf(text: EncodedText): number[] {
  const { count, entries } = entriesOf(text);
  const weights: number[] = [];
  for (let at = 0; at < count; at++) weights.push(wordTable().weights[entries[at]]);
  return weights;
}
