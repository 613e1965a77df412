import { ENTRIES } from "@clsts/kernels/internal";
import type { EncodedText, Word } from "../encoder.js";
import { StoredText } from "./stored-text.js";
import { wordTable } from "./word-table.js";

/** A whole number from 0 up that is worked out once for each word, and then read with no object touched. */
export class WordColumn {
  #values: Int32Array | undefined;
  #round = -1;

  constructor(private readonly compute: (word: Word) => number) {}

  /** The number of each of a text's words. */
  of(text: EncodedText | StoredText): number[] {
    const table = wordTable();
    table.makeRoom();
    const entries = text instanceof StoredText ? text.list() : table.list(text);
    this.#values ??= new Int32Array(ENTRIES);
    const known = table.round === this.#round ? this.#values : this.#values.fill(-1);
    this.#round = table.round;
    const values = new Array<number>(entries.length);
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at];
      if (known[entry] < 0) known[entry] = this.compute(table.words[entry]);
      values[at] = known[entry];
    }
    return values;
  }
}
