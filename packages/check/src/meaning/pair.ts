import type { EncodedText } from "@clsts/scorers";
import {
  type Appraisal,
  appraise,
  degreesOfNegativity,
  type Negativity,
  negativityOfText,
} from "@clsts/scorers/internal";
import type { Token } from "@clsts/text";
import { lengthInLetters } from "@clsts/text/internal";

export type SideName = "source" | "target";

export const OTHER_SIDE = { source: "target", target: "source" } as const;

/** One text of an entry, without its placeholders and markup. */
export interface Side extends Negativity {
  readonly text: EncodedText;
  readonly prose: string;
  /** In Latin letters, or their worth. */
  readonly length: number;
  /** For each word, a number that its inflected forms share. */
  readonly stems: readonly number[];
  /** See `degreesOf`. */
  degrees: readonly number[] | undefined;
  /** Made when an omission is first looked for. */
  sentences: readonly Token[] | undefined;
  /** Made when a rival is first looked for. */
  pooled: Float32Array | null | undefined;
}

/** An entry whose meaning can be judged. */
export interface Pair extends Appraisal {
  readonly source: Side;
  readonly target: Side;
  /** Whether the sides are only the starts of long texts. */
  readonly isCut: boolean;
}

/** Pairing words takes cubic time, and its start is enough to tell which text a long one belongs to. */
export const MOST_WORDS = 120;
/** What opens a quoted keyword. */
export const QUOTE = /["'`‘“„«»”]/;
const STEM_LETTERS = 5;
/** Turkish makes nouns of verbs as it makes prohibitions, but a prohibition ends its clause. */
const VERBAL_NOUN = /m[ae](?:y[aeıi])?$|^tamam/;

/** Each language of a catalogue comes back to the same sources. A corpus would only be slowed. */
const sources = new WeakMap<EncodedText, Side>();

/** Undefined if either text has no words. */
export function readPair(
  sourceText: EncodedText,
  targetText: EncodedText,
  proses: readonly [source: string, target: string],
  sourcesRecur: boolean,
): Pair | undefined {
  const counts = [sourceText.words.length, targetText.words.length];
  if (counts.includes(0)) return undefined;
  const source = sources.get(sourceText) ?? readSide(sourceText, proses[0]);
  if (sourcesRecur) sources.set(sourceText, source);
  const target = readSide(targetText, proses[1]);
  const { similarities, score, denials } = appraise(source.text, target.text);
  return { source, target, similarities, score, denials, isCut: Math.max(...counts) > MOST_WORDS };
}

function readSide(whole: EncodedText, wholeProse: string): Side {
  const isLong = whole.words.length > MOST_WORDS;
  const text = isLong ? wordsBetween(whole, 0, MOST_WORDS) : whole;
  const prose = isLong ? wholeProse.slice(0, text.tokens[MOST_WORDS - 1].end) : wholeProse;
  const { negations, affixed } = negativityOfText(text);
  const stems = text.words.map(({ form }) => stemOf(form));
  const length = lengthOf(prose);
  return {
    text,
    prose,
    length,
    stems,
    negations,
    affixed,
    degrees: undefined,
    sentences: undefined,
    pooled: undefined,
  };
}

/** How negative each word is, from 0 to 1. Few texts are asked. */
export function degreesOf(side: Side): readonly number[] {
  side.degrees ??= degreesOfNegativity(side.text).map((degree, at) =>
    isVerbalNoun(side, at) ? 0 : degree,
  );
  return side.degrees;
}

function isVerbalNoun({ text: { language, words, tokens }, prose }: Side, at: number): boolean {
  if (language !== "tr" || !VERBAL_NOUN.test(words[at].form)) return false;
  return !/m[ae]$/.test(words[at].form) || /^ +(?!ve\b)\p{L}/u.test(prose.slice(tokens[at].end));
}

/** Blanked syntax and indentation take no room. */
export function lengthOf(prose: string): number {
  return Math.max(1, lengthInLetters(prose.replace(/\s{2,}/g, " ").trim()));
}

/** A hash (FNV-1a) of the first letters, small enough for the engine's fast integers. */
function stemOf(form: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < Math.min(form.length, STEM_LETTERS); at++) {
    hash = Math.imul(hash ^ form.charCodeAt(at), 0x01000193);
  }
  return hash >>> 2;
}

/** The words from one place up to another. Places are rounded. */
export function wordsBetween(whole: EncodedText, start: number, end: number): EncodedText {
  const { words, tokens, text, language } = whole;
  const range = [Math.round(start), Math.round(end)];
  return { words: words.slice(...range), tokens: tokens.slice(...range), text, language };
}

/** The mean of a measure of some of a side's words, by their weights. It is `none` without any. */
export function weightedMean(
  { text: { words } }: Side,
  measure: (at: number) => number | undefined,
  none = 0,
): number {
  let [sum, total] = [0, 0];
  for (let at = 0; at < words.length; at++) {
    const value = measure(at);
    if (value === undefined) continue;
    sum += value * words[at].weight;
    total += words[at].weight;
  }
  return total === 0 ? none : sum / total;
}

/** The highest measure of a side's words, or 0. */
export function highest({ stems }: Side, measure: (at: number) => number): number {
  let most = 0;
  for (let at = 0; at < stems.length; at++) most = Math.max(most, measure(at));
  return most;
}
