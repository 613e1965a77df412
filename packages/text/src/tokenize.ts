import { cutAtApostrophe } from "./apostrophes.js";
import {
  APOSTROPHE,
  classAt,
  DIGIT,
  endOfPlainWord,
  INVISIBLE,
  LETTER,
  MARK,
  UNSPACED,
} from "./characters.js";
import { isColonOfTime, startOfUnit } from "./numbers.js";

/** A word, a number or a sentence as written: `text` is `original.slice(start, end)`. */
export interface Token {
  text: string;
  start: number;
  end: number;
}

/**
 * The words and numbers of a text in any language, without punctuation or emoji. Hyphenated words,
 * English contractions (do + n't), elisions (l' + eau) and units (500 + MB) are split; 1,000.5, 9:30
 * and 3rd are not. A text with no word gives `[]`.
 */
export function tokenize(text: string): Token[] {
  const bounds = tokenBounds(text);
  const tokens: Token[] = [];
  for (let at = 0; at < bounds.length; at += 2) {
    const start = bounds[at];
    const end = bounds[at + 1];
    tokens.push({ text: text.slice(start, end), start, end });
  }
  return tokens;
}

/** The start and the end of each token of {@link tokenize} in turn, with no string made for any. */
export function tokenBounds(text: string): number[] {
  const bounds: number[] = [];
  let offset = 0;
  while (offset < text.length) {
    const end = endOfPlainWord(text, offset);
    if (end > offset) {
      bounds.push(offset, end);
      offset = end + 1;
      continue;
    }
    const kind = classAt(text, offset);
    if (kind === LETTER || kind === DIGIT) offset = readWord(bounds, text, offset);
    else if (kind === UNSPACED) offset = readUnspacedRun(bounds, text, offset);
    else offset++;
  }
  return bounds;
}

/** Longer than any word that is cut, and keeps a'a'a'a… from taking quadratic time. */
const LONGEST_STEM = 64;

/** Adds the word at `from`, in parts if a unit or apostrophes cut it, and returns where it ends. */
function readWord(bounds: number[], text: string, from: number): number {
  let start = from;
  let end = endOfLettersAndDigits(text, from);
  if (classAt(text, from) === DIGIT && classAt(text, end - 1) !== DIGIT) {
    const unit = startOfUnit(text.slice(from, end));
    if (unit > 0) {
      start += unit;
      bounds.push(from, start);
    }
  }
  while (classAt(text, end) === APOSTROPHE && classAt(text, end + 1) === LETTER) {
    const apostrophe = end;
    end = endOfLettersAndDigits(text, apostrophe + 1);
    if (apostrophe - start > LONGEST_STEM) continue;
    const cut = cutAtApostrophe(text.slice(start, apostrophe), text.slice(apostrophe + 1, end));
    if (cut === undefined) continue;
    bounds.push(start, apostrophe + cut);
    start = apostrophe + cut;
  }
  bounds.push(start, end);
  return end;
}

function endOfLettersAndDigits(text: string, start: number): number {
  let end = start;
  for (let offset = start; ; offset++) {
    const kind = classAt(text, offset);
    if (kind === LETTER || kind === DIGIT || kind === MARK) end = offset + 1;
    else if (kind !== INVISIBLE && !isInsideNumber(text, offset)) return end;
  }
}

/** Spaces that do not break, and Swiss apostrophes, separate only groups of three digits. */
const THOUSANDS_GROUP = /[\u00a0\u2009\u202f'’]\d{3}(?!\d)/y;

function isInsideNumber(text: string, offset: number): boolean {
  if (classAt(text, offset - 1) !== DIGIT || classAt(text, offset + 1) !== DIGIT) return false;
  if (text[offset] === "." || text[offset] === "," || isColonOfTime(text, offset)) return true;
  THOUSANDS_GROUP.lastIndex = offset;
  return THOUSANDS_GROUP.test(text);
}

let segmenter: Intl.Segmenter | undefined;

/** V8 copies the whole input for each segment, so a run with no punctuation is read in pieces. */
const SEGMENTER_WINDOW = 1024;

/** Adds the words of a run of Chinese, Japanese, Thai or the like, and returns where it stopped. */
function readUnspacedRun(bounds: number[], text: string, start: number): number {
  let end = start;
  while (end - start < SEGMENTER_WINDOW && continuesUnspacedRun(classAt(text, end))) end++;

  segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
  for (const { segment, index } of segmenter.segment(text.slice(start, end))) {
    const wordEnd = index + segment.length;
    // The window may have cut its last word, which then opens the next window.
    if (wordEnd === SEGMENTER_WINDOW && index > 0) return start + index;
    bounds.push(start + index, start + wordEnd);
  }
  return end;
}

function continuesUnspacedRun(kind: number): boolean {
  return kind === UNSPACED || kind === MARK;
}
