import type { Token } from "@clsts/text";
import type { EncodedText, Word } from "./encoder.js";
import type { Entries, WordTable } from "./table/word-table.js";

/**
 * A text whose tokens are made when they are first read. Scores and searches need only the words,
 * and tokens would take several times their memory.
 */
export class LazyText implements EncodedText {
  /** An own property, unlike a class's getter, survives spreading, cloning and JSON. */
  static readonly #TOKENS = {
    enumerable: true,
    get(this: LazyText): readonly Token[] {
      if (typeof this.#tokens === "function") this.#tokens = this.#tokens(this.text ?? "");
      return this.#tokens;
    },
  };

  declare readonly tokens: readonly Token[];
  declare readonly words: readonly Word[];
  declare readonly text?: string;
  declare readonly language?: string | null;
  #tokens: readonly Token[] | ((text: string) => readonly Token[]);
  #entries: Entries | undefined;
  #round = -1;
  #reading: unknown;

  /** Only a subclass that defines `words` itself leaves them out. */
  constructor(
    words: readonly Word[] | undefined,
    makeTokens: (text: string) => readonly Token[],
    text?: string,
    language?: string | null,
  ) {
    this.#tokens = makeTokens;
    Object.defineProperty(this, "tokens", LazyText.#TOKENS);
    if (words) this.words = words;
    this.text = text;
    this.language = language;
  }

  /** No less than `wordCount`, and known sooner. */
  get mostWords(): number {
    return this.wordCount;
  }

  get wordCount(): number {
    return this.words.length;
  }

  /** How many of its words are known, where that spares making each. */
  get knownCount(): number | undefined {
    return undefined;
  }

  /** What makes its tokens, until they are read and so kept. */
  get tokenizer(): ((text: string) => readonly Token[]) | undefined {
    return typeof this.#tokens === "function" ? this.#tokens : undefined;
  }

  /** What the finder of negations has made of it. A query meets many texts, and is read once. */
  get reading(): unknown {
    return this.#reading;
  }

  set reading(reading: unknown) {
    this.#reading = reading;
  }

  /** They are kept here since a query meets many texts, and a `WeakMap` would slow a stream. */
  entriesIn(table: WordTable): Entries {
    if (!this.#entries || this.#round !== table.round) this.#entries = this.listIn(table);
    this.#round = table.round;
    return this.#entries;
  }

  protected listIn(table: WordTable): Entries {
    return table.entriesOf(this.words);
  }
}
