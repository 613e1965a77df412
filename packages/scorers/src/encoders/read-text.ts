import { IS_KNOWN } from "@clsts/kernels/internal";
import type { Word } from "../encoder.js";
import { LazyText } from "../lazy-text.js";
import { type Entries, type WordTable, wordTable } from "../table/word-table.js";
import type { WordReader } from "./word-reader.js";

/** A Korean syllable may be three words. No other character is more than one. */
const WORDS_PER_CHARACTER = 3;

/**
 * A text as a `WordReader` gives it. It is read when it is first used, so that the word table cannot
 * start over in between. It then has only entries, until its words are asked for.
 */
export class ReadText extends LazyText {
  static readonly #WORDS = {
    enumerable: true,
    get(this: ReadText): readonly Word[] {
      this.#readOnce();
      this.#words ??= this.#makeWords(wordTable());
      return this.#words;
    },
  };

  declare readonly text: string;
  readonly #reader: WordReader;
  #count = -1;
  #known: number | undefined;
  #words: readonly Word[] | undefined;

  /** `entries` are those of the table as it is now. */
  constructor(reader: WordReader, text: string, entries?: Entries) {
    super(undefined, reader.tokenize, text, reader.language);
    Object.defineProperty(this, "words", ReadText.#WORDS);
    this.#reader = reader;
    if (entries) this.#tally(this.hold(entries, wordTable()));
  }

  get reader(): WordReader {
    return this.#reader;
  }

  override get mostWords(): number {
    return WORDS_PER_CHARACTER * this.text.length;
  }

  override get wordCount(): number {
    this.#readOnce();
    return this.#count;
  }

  override get knownCount(): number | undefined {
    this.#readOnce();
    return this.#known;
  }

  protected override listIn(table: WordTable): Entries {
    const entries = this.#words ? undefined : this.#read();
    return entries ?? table.entriesOf(this.words);
  }

  #readOnce(): void {
    if (this.#count >= 0) return;
    const entries = this.#read();
    if (entries) this.hold(entries, wordTable());
  }

  /** Gives its entries or, where the reader has none, keeps its words. */
  #read(): Entries | undefined {
    const entries = this.#reader.entriesOf(this.text);
    if (entries) return this.#tally(entries);
    this.#words = this.#reader.wordsOf(this.text);
    this.#count = this.#words.length;
    return undefined;
  }

  #tally(entries: Entries): Entries {
    const { done } = wordTable();
    let known = 0;
    for (let at = 0; at < entries.length; at++) known += (done[entries[at]] & IS_KNOWN) / IS_KNOWN;
    this.#count = entries.length;
    this.#known = known;
    return entries;
  }

  #makeWords(table: WordTable): readonly Word[] {
    const entries = this.heldIn(table) ?? this.#read();
    return entries?.map((entry) => table.wordAt(entry)) ?? this.words;
  }
}
