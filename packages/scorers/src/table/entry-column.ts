import { ENTRIES } from "@clsts/kernels/internal";
import type { EncodedText } from "../encoder.js";
import { ReadText } from "../encoders/read-text.js";
import { checkWordCount } from "../limits.js";
import { type Entries, type WordTable, wordTable } from "./word-table.js";

/** A whole number from 0 up that is worked out once for each entry of the word table. */
export class EntryColumn {
  /** Each number plus 1, or 0 until it is worked out. */
  #values: Int32Array | undefined;
  #round = -1;

  constructor(private readonly compute: (entry: number, table: WordTable) => number) {}

  /** The number of each of a text's words. */
  of(text: EncodedText): number[] {
    const table = wordTable();
    const entries = entriesOf(text);
    if (table.round !== this.#round) this.#values?.fill(0);
    this.#values ??= new Int32Array(ENTRIES);
    this.#round = table.round;
    const known = this.#values;
    const values = new Array<number>(entries.length);
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at];
      if (known[entry] === 0) known[entry] = this.compute(entry, table) + 1;
      values[at] = known[entry] - 1;
    }
    return values;
  }
}

/** The weight of each of a text's words. */
export function weightsOf(text: EncodedText): number[] {
  const weights: number[] = [];
  for (const entry of entriesOf(text)) weights.push(wordTable().weights[entry]);
  return weights;
}

/** A caller may hold thousands of texts, so one that the kernels can list again is not made to keep its list. */
export function entriesOf(text: EncodedText): Entries {
  const table = wordTable();
  table.makeRoom();
  const entries = (text instanceof ReadText && text.storedIn(table)) || table.list(text);
  checkWordCount(entries.length);
  return entries;
}
