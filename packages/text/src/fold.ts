import { APOSTROPHES, INVISIBLES } from "./characters.js";

/** Letters that writers of one language use for each other, or that capitals do not tell apart. */
const USUAL_SPELLINGS: Readonly<Record<string, string>> = {
  ß: "ss",
  ş: "ș",
  ţ: "ț",
  ё: "е",
  ς: "σ",
  // What NFKC leaves of the Afrikaans ŉ.
  ʼ: "'",
  "i\u0307": "i",
};
const VARIANT_SPELLING = /[ßşţёςʼ]|i\u0307/gu;

/** Letters of Latin-1, Latin Extended-A and Cyrillic that need only lower case, and digits. */
export const SIMPLE_WORD = /^[\da-zA-ZÀ-ÖØ-Þà-öø-įĹ-ľŁ-ňŊ-ŝŠšŤ-žȘ-țЂ-яђ-џ]*$/;

const NUMBER_WITH_SEPARATORS = /(?<!\d)\d+(?:[.,' ]\d+)+/g;
const GROUPED_NUMBER = /^([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

/**
 * The key under which a word is looked up: the same for every usual way to write it. Case, Unicode
 * form, ß and ss, ş and ș, ţ and ț, ё and е, the shape of apostrophes and soft hyphens make no
 * difference; accents do. Both 1,000.5 and 1.000,5 give "1000.5", and "" gives "".
 *
 * Packs store these keys, so a change here is a change to the pack format.
 */
export function fold(word: string): string {
  let hasCapital = false;
  for (let offset = 0; offset < word.length; offset++) {
    const unit = word.charCodeAt(offset);
    if (unit >= 0x61 && unit <= 0x7a) continue;
    if (unit < 0x41 || unit > 0x5a) {
      return SIMPLE_WORD.test(word) ? word.toLowerCase() : foldPlainly(word);
    }
    hasCapital = true;
  }
  return hasCapital ? word.toLowerCase() : word;
}

/** The definition of {@link fold}, without its shortcuts. */
export function foldPlainly(word: string): string {
  // Apostrophes go first, because NFKC turns ´ into a space and a combining accent.
  return word
    .replace(APOSTROPHES, "'")
    .replace(INVISIBLES, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(VARIANT_SPELLING, (letter) => USUAL_SPELLINGS[letter])
    .normalize("NFC")
    .replace(NUMBER_WITH_SEPARATORS, foldNumber);
}

/** A lone separator before three digits is read as thousands, so 3.141 and 3,141 still agree. */
function foldNumber(number: string): string {
  const grouped = GROUPED_NUMBER.exec(number);
  if (!grouped) return number.replaceAll(",", ".");
  const [, whole, separator, fraction] = grouped;
  return whole.replaceAll(separator, "") + (fraction ? `.${fraction}` : "");
}
