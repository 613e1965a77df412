import type { Place } from "../bulk/text-store.js";
import type { Word } from "../encoder.js";
import { LazyText } from "../lazy-text.js";
import { type Entries, type WordTable, wordTable } from "../table/word-table.js";
import { NOWHERE, type WordReader } from "./word-reader.js";

/** A Korean syllable may be three words. No other character is more than one. */
const WORDS_PER_CHARACTER = 3;
const UNREAD = -2;

/**
 * A text as a `WordReader` gives it. It is read when it is first used, so that the word table cannot
 * start over in between. If the kernels read it, it has only a place there until its words are asked for.
 */
export class ReadText extends LazyText {
  static readonly #WORDS = {
    enumerable: true,
    get(this: ReadText): readonly Word[] {
      const table = wordTable();
      this.#words ??=
        this.storedIn(table)?.map((entry) => table.wordAt(entry)) ??
        this.#reader.wordsOf(this.text);
      return this.#words;
    },
  };

  declare readonly text: string;
  readonly #reader: WordReader;
  #place: Place = UNREAD;
  #count = -1;
  #known: number | undefined;
  #words: readonly Word[] | undefined;

  constructor(reader: WordReader, text: string) {
    super(undefined, reader.tokenize, text, reader.language);
    Object.defineProperty(this, "words", ReadText.#WORDS);
    this.#reader = reader;
  }

  get reader(): WordReader {
    return this.#reader;
  }

  override get mostWords(): number {
    return WORDS_PER_CHARACTER * this.text.length;
  }

  override get wordCount(): number {
    if (this.#count < 0 && this.locate() === NOWHERE) this.#count = this.words.length;
    return this.#count;
  }

  override get knownCount(): number | undefined {
    if (this.#place === UNREAD) this.locate();
    return this.#known;
  }

  /** Its place in the table as it is now. Once the kernels have refused it, that is `NOWHERE`. */
  locate(): Place {
    if (this.#place === NOWHERE || wordTable().bulk?.texts.addressOf(this.#place))
      return this.#place;
    this.#place = this.#reader.list(this.text);
    const texts = wordTable().bulk?.texts;
    if (texts && this.#place !== NOWHERE) {
      this.#count = texts.countAt(texts.addressOf(this.#place));
      this.#known = texts.knownCountAt(texts.addressOf(this.#place));
    }
    return this.#place;
  }

  protected override listIn(table: WordTable): Entries {
    return this.storedIn(table) ?? table.entriesOf(this.words);
  }

  /** The entries that the kernels have read. */
  storedIn(table: WordTable): Entries | undefined {
    const place = this.locate();
    const texts = table.bulk?.texts;
    return place === NOWHERE ? undefined : texts?.entriesAt(texts.addressOf(place));
  }
}
