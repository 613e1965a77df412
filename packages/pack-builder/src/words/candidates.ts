import { foldWith, type TextRules } from "@clsts/text";
import type { Translations } from "../texts/translations.js";
import { isWord, joinSyllables, wordCutter } from "./cut-words.js";
import { likeness } from "./likeness.js";
import { type Candidate, type Counted, sumCounts, Tally } from "./tally.js";

/** What each kind of evidence counts for in a word's frequency. */
const SHARES = { list: 1, texts: 0.1, headwords: 0.004, teacher: 0.002 };
/** The least `likeness` of a word from a noisy list, and of one from the teacher's many languages. */
const [NOISY_LIKENESS, TEACHER_LIKENESS] = [-0.6, 0.35];
/** With fewer, the language's spelling is not known well enough to judge other words by. */
const FEWEST_TRUSTED_WORDS = 3000;
/** A list this long fills a pack without the teacher's words, and no pack gets past the second count. */
const [AMPLE_WORDS, MOST_LISTED_WORDS] = [45_000, 150_000];
/** Words in Latin letters also match by spelling, so a language in another script keeps few. */
const FOREIGN_SCRIPT_FACTOR = 0.05;

export interface Evidence {
  /** A frequency list whose entries are words. */
  readonly list: readonly Counted[];
  /** Counts of text that may be badly cut or in another language. */
  readonly noisyList: readonly Counted[];
  /** Counts of the user's own words or lines. */
  readonly ownList: readonly Counted[];
  readonly translations: readonly Translations[];
  /** The words that the teacher knows whole, commonest first. */
  readonly teacherWords: readonly string[];
}

/** Every word that might go into a pack, commonest first. */
export function rankCandidates(
  evidence: Evidence,
  language: string,
  rules?: TextRules,
): Candidate[] {
  const cut = wordCutter(language, rules);
  const cutList = (list: readonly Counted[]): Counted[] =>
    sumCounts(list.flatMap(([text, count]) => cut(text).map((word): Counted => [word, count])));
  const listed = evidence.list.slice(0, MOST_LISTED_WORDS);
  const list = rules?.cut === "cover" ? listed : cutList(listed);
  const own = cutList(evidence.ownList);
  // A word that the texts use once may be a slip, and is wanted only where there is no list.
  const inTexts = countTexts(evidence.translations, cut, list.length > 0 ? 2 : 1, rules);

  const trusted = [...list.slice(0, 20_000), ...own, ...inTexts];
  const canJudge = trusted.length >= FEWEST_TRUSTED_WORDS;
  const noisy = cutList(evidence.noisyList);
  const taught = evidence.teacherWords.map((word, rank): Counted => [word, 1 / (rank + 100_000)]);
  const wantsTaught = canJudge && list.length < AMPLE_WORDS;

  const tally = new Tally(foldWith(rules));
  for (const [words, share] of [
    [list, SHARES.list],
    [own, SHARES.list],
    [canJudge ? cleanList(noisy, trusted) : noisy, SHARES.list],
    [inTexts, SHARES.texts],
    [listHeadwords(evidence.translations, language, rules), SHARES.headwords],
    [wantsTaught ? resembling(taught, trusted, TEACHER_LIKENESS) : [], SHARES.teacher],
  ] as const) {
    tally.add(
      words.filter(([word]) => isWord(word)),
      share,
    );
  }
  return demoteForeignScript(tally.ranked().filter(({ form }) => form !== ""));
}

function textsOf(translations: readonly Translations[]): string[] {
  return [...new Set(translations.flatMap(({ pairs }) => pairs.map(([, own]) => own.trim())))];
}

function countTexts(
  translations: readonly Translations[],
  cut: (text: string) => string[],
  least: number,
  rules?: TextRules,
): Counted[] {
  const texts = textsOf(translations.filter(({ kind }) => kind !== "dictionary")).map(cut);
  const words = texts.flat().map((word): Counted => [word, 1]);
  return [...sumCounts(words, least), ...(rules?.cut === "syllables" ? joinSyllables(texts) : [])];
}

function listHeadwords(
  translations: readonly Translations[],
  language: string,
  rules?: TextRules,
): Counted[] {
  const headword =
    rules?.cut === "syllables" ? /^[\p{L}\p{M}]+( [\p{L}\p{M}]+)?$/u : /^[\p{L}\p{M}]+$/u;
  return textsOf(translations.filter(({ kind }) => kind === "dictionary"))
    .filter((entry) => headword.test(entry))
    .map((entry) => [entry.toLocaleLowerCase(language), 1]);
}

function resembling(
  words: readonly Counted[],
  trusted: readonly Counted[],
  least: number,
): Counted[] {
  const rate = likeness(trusted, words);
  return words.filter(([word]) => rate(word) >= least);
}

/** Where most of a list is foreign, so are most of the words that are too short to judge. */
function cleanList(noisy: readonly Counted[], trusted: readonly Counted[]): Counted[] {
  const kept = resembling(noisy, trusted, NOISY_LIKENESS);
  if (kept.length >= noisy.length / 2) return kept;
  const known = new Map(trusted);
  return kept.filter(
    ([word]) => word.length >= 6 || ((known.get(word) ?? 0) >= 5 && word.length > 1),
  );
}

function demoteForeignScript(ranked: Candidate[]): Candidate[] {
  const isLatin = ({ form }: Candidate): boolean => /\p{sc=Latin}/u.test(form);
  const commonest = ranked.slice(0, 100);
  if (commonest.filter(isLatin).length > commonest.length / 2) return ranked;
  for (const candidate of ranked.filter(isLatin)) candidate.frequency *= FOREIGN_SCRIPT_FACTOR;
  return ranked.sort((a, b) => b.frequency - a.frequency);
}
