import { type Lexicon, lexiconOf } from "./lexicon.js";

/** The last word, with any full stops inside it, and the word before that. */
const LAST_WORDS =
  /(?:([\p{L}\p{M}\p{N}]+)(\.?)\s+)?[^\s\p{L}\p{N}]*([\p{L}\p{N}.][\p{L}\p{M}\p{N}.]*)$/u;
const FIRST_WORD = /([\p{L}\p{M}]+|\p{N}+)(\.?)/u;
const LETTERS_WITH_STOPS = /^(?:(?:\p{L}\p{M}*){1,2}\.)*\p{L}\p{M}*$/u;
/** In these scripts one letter is a syllable, and often a whole word: है, 네. */
const SYLLABLE =
  /^[\p{sc=Devanagari}\p{sc=Bengali}\p{sc=Tamil}]\p{M}*$|[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]$/u;
/** Not an initial: 20 °C, km/h, 1920-х, it's. */
const LETTER_AS_SUFFIX = /(?:°\s?\p{L}|[\p{L}\d][/'’׳״"-][\p{Ll}\p{Lo}])$/u;
const ORDINAL = /^(?:\d{1,3}|(?:\d\d?\.)+\d\d?|[IVX]{1,6})$/;
/** These end their sentences with a verb, so a number before a full stop is nearly always an ordinal. */
const RARELY_END_IN_NUMBERS = ["eu", "hu", "tr"];
/** A score, a range or part of a name: 3:2, 10–12, COVID-19. */
const JOINED_NUMBER = /[\p{L}\d][-–:,/]\d+$/u;

/**
 * Whether a full stop ends its sentence, given the sentence's last characters and those after it.
 * What follows starts with a capital, a digit or a letter that has no case.
 */
export function endsSentence(before: string, after: string, language: string): boolean {
  const [, previous = "", previousStop, word] = LAST_WORDS.exec(before) ?? [];
  if (word === undefined) return true;
  const [, next = "", nextStop] = FIRST_WORD.exec(after) ?? [];
  const lexicon = lexiconOf(language);
  const { leading, numbering, ambiguous, openers } = lexicon;
  const key = word.toLowerCase();
  const opens = openers.has(next.toLowerCase()) && !(next.length === 1 && nextStop);

  // "MS" and "ES" are acronyms, where "Ms" and "es" are abbreviations.
  const isAcronym = /^\p{Lu}{2,}$/u.test(word) && /\p{Ll}/u.test(next);
  if (leading.has(key) && !isAcronym) return false;
  if (previousStop && leading.has(`${previous.toLowerCase()}.${key}`)) return false;
  if (numbering.has(key) && /^\p{Nd}/u.test(next)) return false;
  if (LETTER_AS_SUFFIX.test(before)) return true;
  if (ambiguous.has(key) || (LETTERS_WITH_STOPS.test(word) && !SYLLABLE.test(word))) return opens;
  if (!ORDINAL.test(word) || opens || JOINED_NUMBER.test(before)) return true;
  if (RARELY_END_IN_NUMBERS.includes(language)) return false;
  return !isOrdinal({ previous, next, isFirst: before.trim() === word }, lexicon);
}

/** Before a capital, only the words around "3." show that it is an ordinal. */
function isOrdinal(
  { previous, next, isFirst }: { previous: string; next: string; isFirst: boolean },
  { beforeOrdinal, afterOrdinal }: Lexicon,
): boolean {
  if (beforeOrdinal.size === 0) return false;
  return (
    isFirst ||
    /^\d/.test(next) ||
    beforeOrdinal.has(previous.toLowerCase()) ||
    afterOrdinal.has(next.toLowerCase())
  );
}
