// Finds what numbers are made of in a text: figures, and the morphemes of number words.
import type { Lexicon, Morpheme } from "./lexicon.js";

export interface Piece {
  readonly start: number;
  readonly end: number;
  readonly role: Morpheme["role"];
  readonly value: number;
  readonly isDoubtful: boolean;
  /** How it is written, unless in words. */
  readonly notation?: "digits" | "clock" | "date" | "roman";
  /** The runs of digits of a figure that has several. */
  readonly parts?: readonly number[];
}

const UNSPACED = String.raw`\u0e00-\u0e7f\u3005\u3040-\u9fff`;
/** A letter of a script that puts spaces between words. */
export const LETTER = String.raw`[^\P{L}${UNSPACED}]`;
/** In Ukrainian an apostrophe is a letter. */
export const WORD = String.raw`${LETTER}(?:${LETTER}|\p{M}|['’](?=[яюєї]))*`;

const CLOCK = String.raw`([01]?\d|2[0-4])(?::|h| h | Uhr | ?[時时点點시] ?)([0-5]\d|\d(?= ?[分분])|半|반)(?![\d:]|[.,]\d)(?: ?[分분])?`;
/** Digits, with any separators of thousands, decimals or dates. */
const FIGURE = String.raw`(?<![^\s(])\.\d\d?\d?(?![\d.,])|\d\d?[/-]\d\d?[/-]\d{4}|\d\d?/\d\d?/\d\d(?!\d)|\d{4}[/-]\d\d?[/-]\d\d?(?!\d)|\d+(?:[.,٫٬،]\d+|(?<!\d{4}|[.,]\d\d?)[^\S\n\t]\d{3}(?!\d)|(?<!\d{4})['’]\d{3}(?!\d))*`;
const HAN_DIGITS = "〇一二三四五六七八九";
const PIECE = new RegExp(
  `${CLOCK}|(${FIGURE})|(${WORD})|([${HAN_DIGITS}][${HAN_DIGITS}零]{2,}(?![十百千万]))|[\u0e00-\u0e7f\u4e00-\u9fff]`,
  "gu",
);
/** India groups by twos above the thousands: 12,50,000. */
const GROUPED =
  /^([1-9]\d{0,2}(?:(?:[,٬]\d\d)+(?=[,٬]))?([.,٬،\s'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,٫،](\d+))?$/;
/** Cyrillic texts often write them in their own look-alikes. */
const ROMAN = /^([XХ]{0,3})([IІ][XХV]|V?[IІ]{0,3})(?:e|er|ème|è)?$/;
/** Between narrow digits these are the punctuation of the sentence. */
const WIDE_SEPARATOR = /(?<=[０-９])[，．：](?=[０-９])/g;
const OTHER_DIGIT = /[^\P{Nd}0-9\u{10000}-\u{10ffff}]/gu;

/** The text with the digits of every script in ASCII. Offsets stay as they are. */
export function withAsciiDigits(text: string): string {
  return text
    .replace(WIDE_SEPARATOR, (separator) => separator.normalize("NFKC"))
    .replace(OTHER_DIGIT, (digit) => {
      // Unicode lays every script's digits out in runs from zero to nine.
      const code = digit.charCodeAt(0);
      let zero = code;
      while (/\p{Nd}/u.test(String.fromCharCode(zero - 1))) zero--;
      return String((code - zero) % 10);
    });
}

/** The pieces of a text with ASCII digits, in order. `onWord` is told of the other words. */
export function piecesOf(
  text: string,
  lexicon: Lexicon,
  onWord?: (word: string, start: number) => void,
): Piece[] {
  const pieces: Piece[] = [];
  const add = (start: number, end: number, { role, value, isDoubtful }: Morpheme) => {
    if (role !== "decoy") pieces.push({ start, end, role, value, isDoubtful });
  };
  PIECE.lastIndex = 0;
  for (let match = PIECE.exec(text); match; match = PIECE.exec(text)) {
    const [written, hours, minutes, figure, word, hanDigits] = match;
    const [start, end] = [match.index, PIECE.lastIndex];
    if (word) {
      const roman = readRoman(word);
      const morphemes = lexicon.morphemesOf(word);
      if (roman)
        pieces.push({ ...addend(start, end, roman, "roman"), isDoubtful: word.length < 2 });
      else if (morphemes.length === 0) onWord?.(word, start);
      else for (const morpheme of morphemes) add(start, end, morpheme);
    } else if (hours) {
      const parts = [Number(hours), /\d/.test(minutes) ? Number(minutes) : 30];
      pieces.push({ ...addend(start, end, (100 * parts[0] + parts[1]) / 100, "clock"), parts });
    } else if (figure) pieces.push(...readFigure(written, start));
    else if (hanDigits) {
      const digits = Array.from(written, (digit) => Math.max(0, HAN_DIGITS.indexOf(digit)));
      pieces.push(addend(start, end, Number(digits.join("")), "digits"));
    } else {
      const [longest] = lexicon.startingAt(text, start);
      if (!longest) continue;
      add(start, longest[1], longest[0]);
      PIECE.lastIndex = longest[1];
    }
  }
  return pieces;
}

function addend(start: number, end: number, value: number, notation: Piece["notation"]): Piece {
  return { start, end, role: "addend", value, isDoubtful: false, notation };
}

/** One number, or those of a date or a version. A lone mark before three digits parts thousands. */
function readFigure(figure: string, start: number): Piece[] {
  const end = start + figure.length;
  const runs = figure.split(/\D/);
  if (runs.length === 1) return [addend(start, end, Number(figure), "digits")];
  const [, whole, , fraction = 0] = GROUPED.exec(figure) ?? [];
  if (whole || runs.length === 2) {
    const value = Number(whole ? `${whole.replace(/\D/g, "")}.${fraction}` : runs.join("."));
    return [{ ...addend(start, end, value, "digits"), parts: runs.map(Number) }];
  }
  return Array.from(figure.matchAll(/\d+/g), ({ 0: run, index }) =>
    addend(start + index, start + index + run.length, Number(run), "date"),
  );
}

/** Up to XXXIX, which covers centuries, monarchs and wars. Anything else is 0. */
export function readRoman(word: string): number {
  const match = ROMAN.exec(word);
  if (!match || /^(?:Ve|Ver|Ie)$/.test(word)) return 0;
  const [, tens, ones] = match;
  const subtracted = /^[IІ][XХV]/.test(ones) ? (ones[1] === "V" ? 4 : 9) : 0;
  return 10 * tens.length + (subtracted || ones.length + (ones[0] === "V" ? 4 : 0));
}
