import type { EncodedText } from "../encoder.js";
import { ReadText } from "../encoders/read-text.js";
import type { WordReader } from "../encoders/word-reader.js";
import { type Entries, wordTable } from "./word-table.js";

/** An encoded text in a quarter of its memory, for a caller that holds thousands and reads few again. */
export class StoredText {
  /** One character for each entry, which the collector need not look into. */
  #entries = "";
  #round = -1;
  readonly #reader: WordReader;
  readonly #text: string;

  /** A text that cannot be made again comes back as it is. */
  static of(encoded: EncodedText): StoredText | EncodedText {
    return encoded instanceof ReadText ? new StoredText(encoded) : encoded;
  }

  private constructor(encoded: ReadText) {
    this.#reader = encoded.reader;
    this.#text = encoded.text;
    wordTable().makeRoom();
    this.#store(encoded);
  }

  restore(): EncodedText {
    if (this.#round !== wordTable().round) return this.#reader.read(this.#text);
    return new ReadText(this.#reader, this.#text, this.list());
  }

  /** Its entries in the table as it is now. */
  list(): Entries {
    if (this.#round !== wordTable().round) return this.#store(this.restore());
    const entries = new Array<number>(this.#entries.length);
    for (let at = 0; at < entries.length; at++) entries[at] = this.#entries.charCodeAt(at);
    return entries;
  }

  #store(encoded: EncodedText): Entries {
    const entries = wordTable().list(encoded);
    this.#entries = String.fromCharCode(...entries);
    this.#round = wordTable().round;
    return entries;
  }
}
