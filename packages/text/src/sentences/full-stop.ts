import { lexiconOf } from "./lexicon.js";

/** The last word, with any full stops inside it, and the word before that. */
const LAST_WORDS = /(?:([\p{L}\p{N}]+)(\.?)\s+)?[^\s\p{L}\p{N}]*([\p{L}\p{M}\p{N}.]+)$/u;
const FIRST_WORD = /([\p{L}\p{M}]+|\p{N}+)(\.?)/u;
const LETTERS_WITH_STOPS = /^(?:\p{L}{1,2}\.)*\p{L}\p{M}*$/u;
/** Not an initial: 20 °C, km/h, 1920-х, it's. */
const LETTER_AS_SUFFIX = /(?:°\s?\p{L}|[\p{L}\d][/'’-]\p{Ll})$/u;
const ORDINAL = /^(?:\d{1,3}|(?:\d\d?\.)+\d\d?|[IVX]{2,6})$/;

/** German nouns have capitals, so only the words around "3." show that it is an ordinal. */
const BEFORE_GERMAN_ORDINAL =
  /^(?:am|im|vom|zum|zur|beim|ins|de[mnrs]|die|das|(?:sein|ihr|ein|unser|jed)e[mnrs]?|sein|ihr)$/i;
const AFTER_GERMAN_ORDINAL =
  /^(?:Januar|Jänner|Februar|März|April|Mai|Ju[nl]i|August|(?:Septem|Okto|Novem|Dezem)ber|Jahrhunderts?|Jh|Mal|Platz|Auflage)$/;
const WRITE_ORDINALS_WITH_STOPS = ["fi", "hr", "pl"];

/**
 * Whether a full stop ends its sentence, given the text just before and after it. What follows
 * starts with a capital, a digit or a letter that has no case.
 */
export function endsSentence(before: string, after: string, language: string): boolean {
  const [, previous = "", previousStop, word] = LAST_WORDS.exec(before) ?? [];
  if (word === undefined) return true;
  const [, next = "", nextStop] = FIRST_WORD.exec(after) ?? [];
  const { leading, numbering, ambiguous, openers } = lexiconOf(language);
  const key = word.toLowerCase();
  const opens = openers.has(next.toLowerCase()) && !(next.length === 1 && nextStop);
  const beforeNumber = /^\d/.test(next);

  // "MS" and "ES" are acronyms, where "Ms" and "es" are abbreviations.
  const isAcronym = /^\p{Lu}{2,}$/u.test(word) && /\p{Ll}/u.test(next);
  if (leading.has(key) && !isAcronym) return false;
  if (previousStop && leading.has(`${previous.toLowerCase()}.${key}`)) return false;
  if (numbering.has(key) && beforeNumber) return false;
  if (LETTER_AS_SUFFIX.test(before)) return true;
  if (ambiguous.has(key) || LETTERS_WITH_STOPS.test(word)) return opens;
  if (!ORDINAL.test(word) || opens) return true;
  if (WRITE_ORDINALS_WITH_STOPS.includes(language)) return !beforeNumber;
  if (language !== "de" && language !== "") return true;
  return !(beforeNumber || BEFORE_GERMAN_ORDINAL.test(previous) || AFTER_GERMAN_ORDINAL.test(next));
}
