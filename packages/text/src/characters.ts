/** Typed in place of an apostrophe: straight, curly, modifier letter, loose accents, full width. */
export const APOSTROPHES = /['’‘ʼ´`＇]/gu;

/** Soft hyphen, joiners and direction marks: they change how a word is drawn, not which it is. */
export const INVISIBLES = /[\u00ad\u200c-\u200f\u2060\ufeff]/gu;

// The part a character plays in a token. Plain constants keep the scan's comparisons cheap.
const UNCLASSIFIED = 0;
export const LETTER = 1;
export const DIGIT = 2;
export const MARK = 3;
export const INVISIBLE = 4;
export const APOSTROPHE = 5;
/** A letter of a script that puts no spaces between words. */
export const UNSPACED = 6;
export const OTHER = 7;

const EMOJI_PART = /\p{Extended_Pictographic}|\u20e3|\ufe0e|\ufe0f/u;
const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ーｰﾞﾟ〆]/u;

/** The definition of the classes. {@link classAt} is the fast way to ask. */
export function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  if (character.match(APOSTROPHES)) return APOSTROPHE;
  if (character.match(INVISIBLES)) return INVISIBLE;
  if (EMOJI_PART.test(character)) return OTHER;
  if (/\p{Nd}/u.test(character)) return DIGIT;
  if (/\p{M}/u.test(character)) return MARK;
  if (!/[\p{L}\p{Nl}²³₀-₉]/u.test(character)) return OTHER;
  return UNSPACED_SCRIPT.test(character) ? UNSPACED : LETTER;
}

/** Filled as characters are met, since Unicode property tests are too slow to repeat. */
const knownClasses = new Uint8Array(0x10000)
  // Most text needs only these, which spares a short run the compiling of those tests.
  .fill(OTHER, 0, 0x80)
  .fill(APOSTROPHE, 0x27, 0x28) // '
  .fill(DIGIT, 0x30, 0x3a) // 0 to 9
  .fill(LETTER, 0x41, 0x5b) // A to Z
  .fill(APOSTROPHE, 0x60, 0x61) // `
  .fill(LETTER, 0x61, 0x7b) // a to z
  .fill(LETTER, 0xc0, 0x250) // À to ɏ
  .fill(OTHER, 0xd7, 0xd8) // ×
  .fill(OTHER, 0xf7, 0xf8) // ÷
  .fill(LETTER, 0x400, 0x460); // Ѐ to џ

/** The class of the character at a UTF-16 offset. Both halves of a surrogate pair share one. */
export function classAt(text: string, offset: number): number {
  if (offset >= text.length) return OTHER;
  const known = knownClasses[text.charCodeAt(offset)];
  return known === UNCLASSIFIED ? learnClassAt(text, offset) : known;
}

/** Where the letters from `start` end, if nothing but letters is part of their word. Else it is `start`. */
export function endOfPlainWord(text: string, start: number): number {
  for (let end = start; end < text.length; end++) {
    const kind = knownClasses[text.charCodeAt(end)];
    if (kind !== LETTER) return kind === OTHER ? end : start;
  }
  return text.length;
}

function learnClassAt(text: string, offset: number): number {
  const unit = text.charCodeAt(offset);
  if (unit < 0xd800 || unit > 0xdfff) {
    knownClasses[unit] = classify(unit);
    return knownClasses[unit];
  }
  const codePoint = text.codePointAt(unit < 0xdc00 ? offset : offset - 1) ?? unit;
  return codePoint > 0xffff ? classify(codePoint) : OTHER;
}
