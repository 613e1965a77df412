import { inputError } from "@clsts/errors";
import type { Token } from "@clsts/text";
import { LazyText } from "./lazy-text.js";

/**
 * What an encoder knows of a word. An encoder with a vocabulary gives the same object for each
 * occurrence, and search does a word's work once for all of them.
 */
export interface Word {
  /** The folded spelling, or the stem that it is listed by. That of the 500 in 500MB is "500mb". */
  readonly form: string;
  /** The form in Latin letters, if its spelling is to be compared in those. */
  readonly romanized?: string;
  /** The direction of its meaning, of unit length, or `null` when there is not even a guess. */
  readonly vector: Float32Array | null;
  /** Its encoder's `space`. Opposites are found only among words of the shipped space. */
  readonly space?: string;
  /** The length that the vector had before it was normalised. */
  readonly norm: number;
  /** False when the vector is missing, or is a guess from a similar word or from few n-grams. */
  readonly known: boolean;
  /** How much it says about a text's meaning, relative to other words. Positive. */
  readonly weight: number;
  /** Its row in the encoder's vocabulary, if it is in one. */
  readonly id?: number;
  /** Its place by frequency, from 0, if the encoder knows frequencies. */
  readonly rank?: number;
}

/** A text as scorers see it: `words[i]` is the word of `tokens[i]`. */
export interface EncodedText {
  readonly tokens: readonly Token[];
  readonly words: readonly Word[];
  /** The string that the tokens point into. Our encoders give it. */
  readonly text?: string;
  /** The tag of the language that it was read in, or `null` if no pack fits it. */
  readonly language?: string | null;
}

/** Turns texts of one language into words with vectors. */
export interface Encoder {
  /** A language tag, or `mul` for an encoder of many languages. */
  readonly language: string;
  /** Names the vector space. Only encoders of one space can be compared. */
  readonly space: string;
  /** That of its pack, if it encodes just as the pack does. An index knows its pack by this. */
  readonly checksum?: string;
  encode(texts: readonly string[]): EncodedText[] | Promise<EncodedText[]>;
}

/** `words.length`, but with no word made for it. */
export function countWords(text: EncodedText): number {
  return text instanceof LazyText ? text.wordCount : text.words.length;
}

/** No less than `countWords`, but with no text read for it. */
export function mostWords(text: EncodedText): number {
  return text instanceof LazyText ? text.mostWords : text.words.length;
}

/** The share of a text's tokens that its encoder knows. It is 0 for a text with no tokens. */
export function coverage(text: EncodedText): number {
  const count = countWords(text);
  if (count === 0) return 0;
  const counted = text instanceof LazyText ? text.knownCount : undefined;
  return (counted ?? text.words.reduce((sum, { known }) => sum + Number(known), 0)) / count;
}

/** The text with only the words that `keep` accepts. Offsets still point into the original. */
function filterWords(text: EncodedText, keep: (word: Word) => boolean): EncodedText {
  if (text.words.every(keep)) return text;
  const kept = text.words.map((word) => keep(word));
  return new LazyText(
    text.words.filter((_, index) => kept[index]),
    () => text.tokens.filter((_, index) => kept[index]),
    text.text,
    text.language,
  );
}

/** The text without its unknown words, as both papers score it. */
export function knownWords(text: EncodedText): EncodedText {
  return filterWords(text, (word) => word.known);
}

/**
 * The text without its language's `count` most frequent words, which may leave it empty. A word with
 * no `rank` stays, and offsets still point into the original.
 */
export function dropFrequent(text: EncodedText, count: number): EncodedText {
  return filterWords(text, ({ rank = count }) => rank >= count);
}

/** Throws `CLSTS_SPACE_MISMATCH` unless the two sides' vectors are comparable. */
export function assertSameSpace(
  source: Pick<Encoder, "language" | "space">,
  target: Pick<Encoder, "language" | "space">,
): void {
  if (source.space === target.space) return;
  throw inputError(
    "CLSTS_SPACE_MISMATCH",
    `The ${source.language} vectors are in the space "${source.space}" and the ` +
      `${target.language} vectors in "${target.space}", so they cannot be compared. ` +
      'Move a pack into the other\'s space with "clsts refit".',
  );
}
