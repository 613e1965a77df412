import type { Token } from "@clsts/text";
import type { EncodedText, Word } from "../encoder.js";
import { LazyText } from "../lazy-text.js";
import { type Entries, wordTable } from "./word-table.js";

/** An encoded text in a quarter of its memory, for a caller that holds thousands and reads few again. */
export class StoredText {
  /** One character for each entry, which the collector need not look into. */
  readonly #entries: string;
  /** What the entries stand for. The table begins another list when it starts over. */
  readonly #words: readonly Word[];
  readonly #tokenize: (text: string) => readonly Token[];
  readonly #text: string | undefined;
  readonly #language: EncodedText["language"];

  /** A text that cannot be made again comes back as it is. */
  static of(encoded: EncodedText): StoredText | EncodedText {
    return encoded instanceof LazyText && encoded.tokenizer
      ? new StoredText(encoded, encoded.tokenizer)
      : encoded;
  }

  private constructor(encoded: LazyText, tokenize: (text: string) => readonly Token[]) {
    const table = wordTable();
    table.makeRoom();
    this.#entries = String.fromCharCode(...table.list(encoded));
    this.#words = table.words;
    this.#tokenize = tokenize;
    this.#text = encoded.text;
    this.#language = encoded.language;
  }

  restore(): EncodedText {
    const entries = this.#unpack();
    const words = entries.map((entry) => this.#words[entry]);
    const encoded = new LazyText(words, this.#tokenize, this.#text, this.#language);
    if (this.#words === wordTable().words) encoded.setEntries(entries, wordTable().round);
    return encoded;
  }

  /** Its entries in the table as it is now. */
  list(): Entries {
    return this.#words === wordTable().words ? this.#unpack() : wordTable().list(this.restore());
  }

  #unpack(): number[] {
    const entries = new Array<number>(this.#entries.length);
    for (let at = 0; at < entries.length; at++) entries[at] = this.#entries.charCodeAt(at);
    return entries;
  }
}
