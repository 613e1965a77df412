import { IS_KNOWN } from "@clsts/kernels/internal";
import type { Word } from "../encoder.js";
import { LazyText } from "../lazy-text.js";
import { type Entries, type WordTable, wordTable } from "../table/word-table.js";
import type { WordReader } from "./word-reader.js";

/** A text as a `WordReader` gives it. It has words only once they are read, and else only entries. */
export class ReadText extends LazyText {
  static readonly #WORDS = {
    enumerable: true,
    get(this: ReadText): readonly Word[] {
      this.#words ??= this.#makeWords(wordTable());
      return this.#words;
    },
  };

  declare readonly text: string;
  readonly #reader: WordReader;
  readonly #count: number;
  readonly #known: number | undefined;
  #words: readonly Word[] | undefined;

  /** `entries` are those of the table as it is now. */
  constructor(reader: WordReader, text: string, entries?: Entries) {
    super(undefined, reader.tokenize, text, reader.language);
    Object.defineProperty(this, "words", ReadText.#WORDS);
    this.#reader = reader;
    if (entries) this.#known = countKnown(this.hold(entries, wordTable()));
    else this.#words = reader.wordsOf(text);
    this.#count = (entries ?? this.words).length;
  }

  get reader(): WordReader {
    return this.#reader;
  }

  override get wordCount(): number {
    return this.#count;
  }

  override get knownCount(): number | undefined {
    return this.#known;
  }

  protected override listIn(table: WordTable): Entries {
    if (this.#words) return table.entriesOf(this.#words);
    return this.#reader.entriesOf(this.text) ?? table.entriesOf(this.#reader.wordsOf(this.text));
  }

  #makeWords(table: WordTable): Word[] {
    const entries = this.heldIn(table) ?? this.#reader.entriesOf(this.text);
    return entries?.map((entry) => table.wordAt(entry)) ?? this.#reader.wordsOf(this.text);
  }
}

function countKnown(entries: Entries): number {
  const { done } = wordTable();
  let known = 0;
  for (let at = 0; at < entries.length; at++) known += (done[entries[at]] & IS_KNOWN) / IS_KNOWN;
  return known;
}
