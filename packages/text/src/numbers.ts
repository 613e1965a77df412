// Tokens that begin with a digit: times, ordinals, and numbers written against their unit.
import { classAt, DIGIT, LETTER } from "./characters.js";
import { fold } from "./fold.js";
import { foldLoosely } from "./fold-loosely.js";

/** The colon of 9:30 or 09:30:15, at which this is tried. */
const COLON_OF_TIME =
  /(?<=(?<![\p{Nd}.,:：])\p{Nd}{1,2}(?:[:：]\p{Nd}{2})?)[:：]\p{Nd}{2}(?!\p{Nd})/uy;

const FOLDED_TIME = /^0?(\d\d?)[:.h]([0-5]\d)(?:[:.]([0-5]\d))?$/;

/** What makes an ordinal, a case or an hour in Latin and Cyrillic letters. The list is model-written. */
const ENDING =
  /^(?:st|nd|rd|th|h|am|[oa]s?|[eèé]|[eè]?re?s?|[eè]mes?|ern|n|s?te[mnrs]?|de|ty|ih|e?an|e?ko|[ыо]?[ейя]|[тр]и|т[ае]|го|му|х)$/;

const DECADE = /0(?:ie)?s$/;
const ALPHABETIC = /^[a-zà-žа-џμ]/;

/** Sizes and frequencies, which every language writes by a symbol, with a space before it or none. */
const SPACED_SYMBOL = /[ \u00a0\u202f](?:[kKMGT]B|[MG]o|[КМГТ]Б|[kMG]Hz)/y;

/** Longer than this, the letters after a number are a word and no symbol. */
const LONGEST_SYMBOL = 3;

/** Whether the character at an offset parts the hours and minutes, or the seconds, of a time. */
export function isColonOfTime(text: string, offset: number): boolean {
  if (text[offset] !== ":" && text[offset] !== "：") return false;
  COLON_OF_TIME.lastIndex = offset;
  return COLON_OF_TIME.test(text);
}

/**
 * Where the unit of a word such as 500MB begins, or -1. An ending, as in 3rd, is no unit, and nor is
 * the one capital of a name such as 3D.
 */
export function startOfUnit(word: string): number {
  const [, number, unit] = /^([^\p{L}]+)(\p{L}[\p{L}\p{M}²³]*)$/u.exec(word) ?? [];
  if (unit === undefined || /^\p{Lu}$/u.test(unit) || isEnding(number, fold(unit))) return -1;
  return classAt(word, number.length - 1) === DIGIT ? number.length : -1;
}

/**
 * Where the spelling ends that token `at` of some bounds is looked up by. A number takes in the
 * symbol of its unit, so that the 500 of 500MB is not quite that of 500GB.
 */
export function endOfSpelling(text: string, bounds: readonly number[], at: number): number {
  const end = bounds[2 * at + 1];
  if (classAt(text, bounds[2 * at]) !== DIGIT || classAt(text, end - 1) !== DIGIT) return end;
  const endOfNext = bounds[2 * at + 3];
  if (classAt(text, end) === LETTER) return endOfNext;
  SPACED_SYMBOL.lastIndex = end;
  return SPACED_SYMBOL.test(text) && SPACED_SYMBOL.lastIndex === endOfNext ? endOfNext : end;
}

/**
 * What a folded token that begins with a digit says: its value, and then the value with its letters
 * if they are a symbol. So 90er and 90s both say "90", 09:00 and 9h00 "9", and 5km "5" and "5km".
 */
export function readNumber(form: string): string[] {
  let end = form.length;
  while (end > 0 && classAt(form, end - 1) !== DIGIT) end--;
  const number = form.slice(0, end);
  const letters = form.slice(end).trim();
  const time = FOLDED_TIME.exec(number);
  const value = time
    ? time
        .slice(1)
        .filter(Boolean)
        .join(".")
        .replace(/(?:\.00)+$/, "")
    : number;
  const isSymbol = letters.length <= LONGEST_SYMBOL && !isEnding(number, letters);
  if (!isSymbol) return [value];
  // French counts octets.
  return [value, value + foldLoosely(letters).replace(/^([mg])o$/, "$1b")];
}

/** In other scripts, the letters that are written against a number are nearly always an ending. */
function isEnding(number: string, letters: string): boolean {
  return !ALPHABETIC.test(letters) || ENDING.test(letters) || DECADE.test(number + letters);
}
