import type { Token } from "@clsts/text";
import type { EncodedText, Word } from "./encoder.js";

/** A text's places in the word table, and the round of the table for which they hold. */
export interface Listing {
  readonly entries: readonly number[];
  readonly round: number;
}

/**
 * A text whose tokens are made when they are first read. Scores and searches need only the words,
 * and tokens would take several times their memory.
 */
export class LazyText implements EncodedText {
  /** An own property, unlike a class's getter, survives spreading, cloning and JSON. */
  static readonly #TOKENS = {
    enumerable: true,
    get(this: LazyText): readonly Token[] {
      if (typeof this.#tokens === "function") this.#tokens = this.#tokens();
      return this.#tokens;
    },
  };

  declare readonly tokens: readonly Token[];
  declare readonly words: readonly Word[];
  declare readonly text?: string;
  declare readonly language?: string | null;
  #tokens: readonly Token[] | (() => readonly Token[]);
  #listing: Listing | undefined;

  constructor(
    words: readonly Word[],
    makeTokens: () => readonly Token[],
    text?: string,
    language?: string | null,
  ) {
    this.#tokens = makeTokens;
    Object.defineProperty(this, "tokens", LazyText.#TOKENS);
    this.words = words;
    this.text = text;
    this.language = language;
  }

  /** Kept here since a query meets many texts, and a `WeakMap` would slow a stream. */
  get listing(): Listing | undefined {
    return this.#listing;
  }

  set listing(listing: Listing) {
    this.#listing = listing;
  }
}
