import type { Token } from "@clsts/text";
import type { EncodedText, Word } from "./encoder.js";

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
  #entries: readonly number[] | undefined;
  #round = -1;
  #reading: unknown;
  readonly #knownCount: number | undefined;

  constructor(
    words: readonly Word[],
    makeTokens: (text: string) => readonly Token[],
    text?: string,
    language?: string | null,
    knownCount?: number,
  ) {
    this.#knownCount = knownCount;
    this.#tokens = makeTokens;
    Object.defineProperty(this, "tokens", LazyText.#TOKENS);
    this.words = words;
    this.text = text;
    this.language = language;
  }

  /** How many of its words are known, if its maker said. That spares fetching each from memory. */
  get knownCount(): number | undefined {
    return this.#knownCount;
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

  /** Its entries in the word table, if they were set in this round of the table. */
  entriesIn(round: number): readonly number[] | undefined {
    return this.#round === round ? this.#entries : undefined;
  }

  /** They are kept here since a query meets many texts, and a `WeakMap` would slow a stream. */
  setEntries(entries: readonly number[], round: number): void {
    this.#entries = entries;
    this.#round = round;
  }
}
