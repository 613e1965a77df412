import type { Matrix } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import {
  type Appraisal,
  appraise,
  countWords,
  degreesOfNegativity,
  EntryColumn,
  linksOf,
  type Negativity,
  negativityOfText,
  weightsOf,
} from "@clsts/scorers/internal";
import { lengthInLetters } from "@clsts/text/internal";
import type { MessagePair } from "../message.js";

export type SideName = "source" | "target";

export const OTHER_SIDE = { source: "target", target: "source" } as const;

/** One text of an entry, without its placeholders and markup. */
export class Side implements Negativity {
  /** The number of its words. */
  readonly size: number;
  /** In Latin letters, or their worth. */
  readonly length: number;
  readonly negations: Negativity["negations"];
  readonly affixed: Negativity["affixed"];
  #stems: readonly number[] | undefined;
  #weights: number[] | undefined;
  #degrees: readonly number[] | undefined;

  constructor(
    readonly text: EncodedText,
    readonly prose: string,
  ) {
    const { negations, affixed } = negativityOfText(text);
    this.size = countWords(text);
    this.length = lengthOf(prose);
    this.negations = negations;
    this.affixed = affixed;
  }

  /** A column's number for each word. */
  read(column: EntryColumn): number[] {
    return column.of(this.text);
  }

  /** For each word, a number that its inflected forms share. */
  get stems(): readonly number[] {
    this.#stems ??= this.read(STEMS);
    return this.#stems;
  }

  get weights(): readonly number[] {
    this.#weights ??= weightsOf(this.text);
    return this.#weights;
  }

  /** How negative each word is, from 0 to 1. */
  get degrees(): readonly number[] {
    this.#degrees ??= degreesOf(this);
    return this.#degrees;
  }
}

/** An entry whose meaning can be judged. */
export interface Pair extends Pick<Appraisal, "score" | "denials"> {
  readonly source: Side;
  readonly target: Side;
  /** Whether the sides are only the starts of long texts. */
  readonly isCut: boolean;
  /** See `similaritiesOf`. */
  similarities: Matrix | undefined;
}

/** Pairing words takes cubic time, and its start is enough to tell which text a long one belongs to. */
export const MOST_WORDS = 120;
/** What opens a quoted keyword. */
export const QUOTE = /["'`‘“„«»”]/;
const STEM_LETTERS = 5;
/** Turkish makes nouns of verbs as it makes prohibitions, but a prohibition ends its clause. */
const VERBAL_NOUN = /m[ae](?:y[aeıi])?$|^tamam/;

/** What makes a trimmed text's length differ from its number of characters. */
const UNEVEN = /\s\s|[\u3041-\ud7a3]/;

export const STEMS = /* @__PURE__ */ new EntryColumn((entry, table) => stemOf(table.formOf(entry)));

/** Each language of a catalogue comes back to the same sources. A corpus would only be slowed. */
const sources = new WeakMap<EncodedText, Side>();

/** Undefined if either text has no words. `appraisal` is that of the whole texts, if it is known. */
export function readPair(
  sourceText: EncodedText,
  targetText: EncodedText,
  { source: ours, target: theirs }: MessagePair,
  sourcesRecur: boolean,
  appraisal?: Appraisal,
): Pair | undefined {
  if (countWords(sourceText) === 0 || countWords(targetText) === 0) return undefined;
  const source = (sourcesRecur && sources.get(sourceText)) || readSide(sourceText, ours.prose);
  if (sourcesRecur) sources.set(sourceText, source);
  const target = readSide(targetText, theirs.prose);
  const isCut = source.text !== sourceText || target.text !== targetText;
  const { score, denials } = (!isCut && appraisal) || appraise(source.text, target.text);
  return { source, target, score, denials, isCut, similarities: undefined };
}

/** Few pairs are asked, so to link those again costs less than to keep every pair's. */
export function similaritiesOf(pair: Pair): Matrix {
  pair.similarities ??= linksOf(pair.source.text, pair.target.text).similarities;
  return pair.similarities;
}

/** How many more negations a side has than the other. */
export function surplusOf({ source, target }: Pair, side: SideName): number {
  const ours = source.negations.length;
  const theirs = target.negations.length;
  return side === "source" ? ours - theirs : theirs - ours;
}

/** Whether the finders report a difference of this kind. */
export function denies({ denials }: Pair, kind: "negation" | "opposite"): boolean {
  return denials.length > 0 && denials.some((denial) => denial.kind === kind);
}

function readSide(whole: EncodedText, prose: string): Side {
  if (countWords(whole) <= MOST_WORDS) return new Side(whole, prose);
  const text = wordsBetween(whole, 0, MOST_WORDS);
  return new Side(text, prose.slice(0, text.tokens[MOST_WORDS - 1].end));
}

function degreesOf(side: Side): number[] {
  const degrees = degreesOfNegativity(side.text);
  if (side.text.language !== "tr") return degrees;
  return degrees.map((degree, at) => (isVerbalNoun(side, at) ? 0 : degree));
}

function isVerbalNoun({ text: { words, tokens }, prose }: Side, at: number): boolean {
  if (!VERBAL_NOUN.test(words[at].form)) return false;
  return !/m[ae]$/.test(words[at].form) || /^ +(?!ve\b)\p{L}/u.test(prose.slice(tokens[at].end));
}

/** Blanked syntax and indentation take no room. */
export function lengthOf(prose: string): number {
  const text = prose.trim();
  return Math.max(
    1,
    UNEVEN.test(text) ? lengthInLetters(text.replace(/\s{2,}/g, " ")) : text.length,
  );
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

/** For each of a side's words, whether it is one of some. */
export type Selection = readonly boolean[];

/** All of a side's words but those from `first` to `last`. */
export function outside({ size }: Side, first: number, last = first): boolean[] {
  const selection: boolean[] = [];
  for (let at = 0; at < size; at++) selection.push(at < first || at > last);
  return selection;
}

export function allBut(selection: Selection): Selection {
  const others: boolean[] = [];
  for (const isSelected of selection) others.push(!isSelected);
  return others;
}

/** The mean of a number for each of a side's words, or for some, by their weights. It is `none` without any. */
export function weightedMean(
  { weights }: Side,
  values: readonly number[],
  selection?: Selection,
  none = 0,
): number {
  let sum = 0;
  let total = 0;
  for (let at = 0; at < weights.length; at++) {
    if (selection && !selection[at]) continue;
    sum += values[at] * weights[at];
    total += weights[at];
  }
  return total === 0 ? none : sum / total;
}
