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
  const [entries, sentences] = [true, false].map((isDictionary) =>
    evidence.translations
      .filter(({ kind }) => (kind === "dictionary") === isDictionary)
      .flatMap(({ pairs }) => pairs.map(([, own]) => own.trim())),
  );
  const texts = [...new Set(sentences)].map(cut);
  const once = (word: string): Counted => [word, 1];
  const isSpaced = rules?.cut !== "cover";
  const joins = rules?.cut === "syllables";

  const listed = evidence.list.slice(0, MOST_LISTED_WORDS);
  const list = isSpaced ? cutList(listed) : listed;
  const inTexts = [...sumCounts(texts.flat().map(once), 2), ...(joins ? joinSyllables(texts) : [])];
  const headword = joins ? /^[\p{L}\p{M}]+( [\p{L}\p{M}]+)?$/u : /^[\p{L}\p{M}]+$/u;
  const headwords = [...new Set(entries)]
    .filter((entry) => headword.test(entry))
    .map((entry) => once(entry.toLocaleLowerCase(language)));

  const own = cutList(evidence.ownList);
  const trusted = [...list.slice(0, 20_000), ...own, ...inTexts];
  function resembling(words: readonly Counted[], least: number): readonly Counted[] {
    const rate = likeness(trusted, words);
    return words.filter(([word]) => rate(word) >= least);
  }
  const canJudge = trusted.length >= FEWEST_TRUSTED_WORDS;
  const isShort = list.length < AMPLE_WORDS;
  const noisy = cutList(evidence.noisyList);
  const taught = evidence.teacherWords.map((word, rank): Counted => [word, 1 / (rank + 100_000)]);

  const tally = new Tally(foldWith(rules));
  for (const [words, share] of [
    [list, SHARES.list],
    [own, SHARES.list],
    [canJudge ? resembling(noisy, NOISY_LIKENESS) : noisy, SHARES.list],
    [inTexts, SHARES.texts],
    [headwords, SHARES.headwords],
    [canJudge && isShort ? resembling(taught, TEACHER_LIKENESS) : [], SHARES.teacher],
  ] as const) {
    tally.add(
      words.filter(([word]) => isWord(word)),
      share,
    );
  }
  return demoteForeignScript(tally.ranked().filter(({ form }) => form !== ""));
}

function demoteForeignScript(ranked: Candidate[]): Candidate[] {
  const isLatin = ({ form }: Candidate): boolean => /\p{sc=Latin}/u.test(form);
  const commonest = ranked.slice(0, 100);
  if (commonest.filter(isLatin).length > commonest.length / 2) return ranked;
  for (const candidate of ranked.filter(isLatin)) candidate.frequency *= FOREIGN_SCRIPT_FACTOR;
  return ranked.sort((a, b) => b.frequency - a.frequency);
}
