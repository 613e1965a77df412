// Finds targets that were left in the source's language, or written in a third.
import type { EncodedText, Encoder, Word } from "@clsts/scorers";
import { countWords, EntryColumn } from "@clsts/scorers/internal";
import { detectLanguage, fold, tokenize } from "@clsts/text";
import type { Fault } from "./entry.js";
import { wordsBetween } from "./meaning/pair.js";
import { opening } from "./meaning/parts.js";

/** Not part of a path, an option, an identifier, a quoted key or an address. */
const PLAIN_WORD =
  /(?<=^|[\s("“„«'‘¿¡])\p{L}[\p{L}\p{M}'’]*(?!(?<='):|":)(?=[.,;:!?…)"”»،؛؟۔।]*(?:\s|$))/gu;
const UNSPACED_LETTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;
/** Names, titles and terms such as "Rock and Roll" or "Scroll Lock" are rightly left as they are. */
const COPY = { fewestWords: 3, fewestLowerCase: 2, fewestUnspacedLetters: 8 };
/** A synopsis or a list of settings has one of these for every few words. */
const CODE = { marks: /[[{|=<]|\(\(|; (?:do|done|then|fi)\b|(?<!\S)--?[a-z]/g, mostShare: 0.15 };
/** The values that a setting takes: "(basic, advanced, financial)". */
const VALUES = /\([\w-]+(?:, [\w-]+){2,}\)/g;
/** A word is foreign if it is this much rarer in the target's language. */
const FOREIGN = { rankRatio: 1.5, fewestWords: 2 };
/** Licences bind in their own language, and the GNU project asks that its notices stay in English. */
export const LEGAL_NOTICE =
  /©|\bcopyright \(c\)|all rights reserved|General Public License|GNU L?GPL/i;
/** The detector takes these for each other, most of all in technical terms. */
const KIN = ["es gl ca pt it", "ru uk be bg mk sr", "da nb nn no sv", "cs sk", "nl af", "ja zh"];
/** A kindred language is believed if the pack lacks this share of the words. */
const KIN_UNKNOWN_SHARE = 0.35;
const PART_CHARACTERS = 500;
const MINIMUM_DETECTABLE_WORDS = 5;
const JARGON = { mostWords: 9, rank: 100 };
/** With a pack, only a text that has few of the language's everyday words goes to the detector. */
const EVERYDAY = { rank: 10_000, mostShare: 0.5, leastKnownShare: 0.8 };

/** Running text has one of its language's commonest words. A row of commands or keywords has none. */
const FUNCTION_WORD_RANK = 60;

/** A sum of these counts the known words below this, and the everyday ones in multiples of it. */
const IS_EVERYDAY = 2 ** 16;
const FAMILIARITY = /* @__PURE__ */ new EntryColumn((entry, table) =>
  table.isKnown(entry) ? 1 + IS_EVERYDAY * Number((table.rankOf(entry) ?? 0) < EVERYDAY.rank) : 0,
);

interface Languages {
  readonly from: string;
  readonly to: string;
  readonly encoders?: readonly [source: Encoder, target: Encoder];
}

let languageNames: Intl.DisplayNames | undefined;

export function isCopy(source: string, target: string): boolean {
  if (differInAscii(source, target)) return false;
  return lettersOf(source) === lettersOf(target);
}

function lettersOf(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]/gu, "");
}

/** Whether two texts' letters differ before either leaves ASCII. That spares most the folding. */
function differInAscii(one: string, other: string): boolean {
  for (let here = 0, there = 0; here < one.length && there < other.length; ) {
    // This bit makes a capital small.
    const ours = one.charCodeAt(here) | 0x20;
    const theirs = other.charCodeAt(there) | 0x20;
    if (ours > 0x7f || theirs > 0x7f) return false;
    if (!isSmallLetter(ours)) here++;
    else if (!isSmallLetter(theirs)) there++;
    else if (ours !== theirs) return true;
    else {
      here++;
      there++;
    }
  }
  return false;
}

function isSmallLetter(code: number): boolean {
  return code >= 0x61 && code <= 0x7a;
}

/** For a target that is a copy of its source, as the two languages' packs read it. */
export function findUntranslated(
  text: string,
  asSource?: EncodedText,
  asTarget?: EncodedText,
): Fault | undefined {
  if (!isSentence(text) || LEGAL_NOTICE.test(text)) return undefined;
  if (asSource && asTarget && !hasForeignWords(asSource, asTarget)) return undefined;
  const reason = "The translation is the same as the source.";
  return {
    problem: "untranslated",
    reason,
    ...(asSource && isTerm(asSource) && { isDoubtful: true }),
  };
}

/** Such as "Blues drive sustain": no function word, and a word of some trade. */
function isTerm(text: EncodedText): boolean {
  const isRare = ({ known, rank = 0 }: Word) => !known || rank >= EVERYDAY.rank;
  return !text.words.some(isFunctionWord) && text.words.some(isRare);
}

function isFunctionWord({ known, rank = 0 }: Word): boolean {
  return known && rank < FUNCTION_WORD_RANK;
}

/** Commands are no words of the source's language, and cognates are as common in the target's. */
function hasForeignWords(asSource: EncodedText, asTarget: EncodedText): boolean {
  const ranks = new Map(asTarget.words.map(({ form, rank }) => [form, rank]));
  const foreign = asSource.words.filter(
    ({ form, known, rank = 0 }, at) =>
      known &&
      isCommon(asSource.tokens[at].text) &&
      (ranks.get(form) ?? Infinity) >= FOREIGN.rankRatio * rank,
  );
  return foreign.length >= FOREIGN.fewestWords;
}

/** Whether a text is more than a name or a term. */
export function isSentence(text: string): boolean {
  const words = plainWords(text);
  return (
    (words.length >= COPY.fewestWords &&
      words.filter(isCommon).length >= COPY.fewestLowerCase &&
      !isCode(text, words)) ||
    (text.match(UNSPACED_LETTER)?.length ?? 0) >= COPY.fewestUnspacedLetters
  );
}

function isCode(text: string, words: readonly string[]): boolean {
  return (text.match(CODE.marks)?.length ?? 0) > CODE.mostShare * words.length;
}

/** False for most texts, which `findWrongLanguage` then need not see. */
export function mayBeForeign(text: string, encoded: EncodedText | undefined): boolean {
  return text.length > 2 * PART_CHARACTERS || !encoded || !seemsNative(encoded);
}

/** The detector reads only the start of a text, so a long one is given to it in parts. */
export async function findWrongLanguage(
  text: string,
  encoded: EncodedText | undefined,
  languages: Languages,
): Promise<Fault | undefined> {
  if (text.length <= 2 * PART_CHARACTERS) return detectWrongLanguage(text, encoded, languages);
  const tokens = encoded?.tokens ?? tokenize(text);
  const count = Math.ceil(text.length / PART_CHARACTERS);
  for (let part = 0; part < count; part++) {
    const [first, end] = [part, part + 1].map((at) => Math.round((at * tokens.length) / count));
    if (first === end) continue;
    const fault = await detectWrongLanguage(
      text.slice(tokens[first].start, tokens[end - 1].end),
      encoded && wordsBetween(encoded, first, end),
      languages,
    );
    if (!fault) continue;
    const words = tokens.slice(first, end).map((token) => token.text);
    return part === 0 ? fault : { ...fault, reason: `${fault.reason} See near ${opening(words)}` };
  }
  return undefined;
}

/**
 * The detector confuses related languages, so the pack has to agree with it. Without a pack, it is
 * believed only when it names the source's language.
 */
async function detectWrongLanguage(
  text: string,
  encoded: EncodedText | undefined,
  { from, to, encoders }: Languages,
): Promise<Fault | undefined> {
  if (encoded && seemsNative(encoded)) return undefined;
  // Names and commands stay in their own language, so the detector does not see them.
  const words = plainWords(text.replace(VALUES, " ")).filter(isCommon);
  const isUnspaced = (text.match(UNSPACED_LETTER)?.length ?? 0) >= COPY.fewestUnspacedLetters;
  if ((words.length < MINIMUM_DETECTABLE_WORDS || isCode(text, words)) && !isUnspaced)
    return undefined;
  const detection = await detectLanguage(
    isUnspaced ? text.replace(/[ -~]+/g, " ") : words.join(" "),
  );
  if (!detection?.reliable || detection.language === to) return undefined;
  const { language } = detection;
  if (language !== from && (!encoded || areAlike(language, to))) return undefined;
  if (language !== from && encoded && areKin(language, to) && !seemsForeign(encoded, words))
    return undefined;
  if (language === from && LEGAL_NOTICE.test(text)) return undefined;
  if (language === from && encoders && !isUnspaced && !(await isRunningText(words, encoders[0])))
    return undefined;
  languageNames ??= new Intl.DisplayNames("en", { type: "language" });
  const name = languageNames.of(language);
  const reason = `The translation seems to be in ${name}.`;
  const isDoubtful = !isUnspaced && encoded !== undefined && mayBeJargon(encoded, words);
  return { problem: "wrong-language", reason, ...(isDoubtful && { isDoubtful }) };
}

/** A few borrowed terms sway the detector in a short text that also has the language's commonest words. */
function mayBeJargon({ words }: EncodedText, plain: readonly string[]): boolean {
  if (plain.length > JARGON.mostWords) return false;
  return words.some(({ rank = 0, known }) => known && rank < JARGON.rank);
}

async function isRunningText(words: readonly string[], encoder: Encoder): Promise<boolean> {
  const [encoded] = await encoder.encode([words.join(" ")]);
  return encoded.words.some(isFunctionWord);
}

function seemsNative(text: EncodedText): boolean {
  const sum = FAMILIARITY.sum(text);
  const [known, everyday] = [sum % IS_EVERYDAY, Math.floor(sum / IS_EVERYDAY)];
  const length = countWords(text);
  return everyday > EVERYDAY.mostShare * length && known >= EVERYDAY.leastKnownShare * length;
}

/** Names and code do not count. Only kana show Japanese, which may have none in a label. */
function seemsForeign(
  { words, tokens, text = "", language }: EncodedText,
  plain: string[],
): boolean {
  if (language === "zh") return true;
  if (language === "ja")
    return (
      /\p{sc=Han}{6}/u.test(text) &&
      text.length > 2 * COPY.fewestUnspacedLetters &&
      !/[ぁ-ヿ]/.test(text)
    );
  const unknown = words.filter(({ known }, at) => !known && plain.includes(tokens[at].text));
  return unknown.length >= Math.max(3, KIN_UNKNOWN_SHARE * plain.length);
}

function areKin(...languages: string[]): boolean {
  return KIN.some((group) => languages.every((language) => group.split(" ").includes(language)));
}

/** The detector cannot tell the languages of a group apart by one string. */
function areAlike(...languages: string[]): boolean {
  const groups = [
    ["hr", "bs", "sr", "sl"],
    ["id", "ms"],
  ];
  return groups.some((group) => languages.every((language) => group.includes(language)));
}

export function plainWords(text: string): string[] {
  return text.replaceAll("\u00ad", "").match(PLAIN_WORD) ?? [];
}

export function isCommon(word: string): boolean {
  return word.length > 1 && word === word.toLowerCase();
}
