import { createCutter, type TextRules, tokenize } from "@clsts/text";
import { type Counted, sumCounts } from "./tally.js";

/** Numbers are matched by spelling, since the vectors of 3 and 4 are nearly the same. */
const NUMBER = /^\p{N}|\p{N}[\p{N}.,]/u;
/** Longer runs are phrases or addresses. */
const LONGEST_WORD = 32;

/** Two syllables make a word if they meet this often, and this many times more than by chance. */
const [FEWEST_MEETINGS, LEAST_ATTRACTION] = [3, 25];

export function isWord(spelling: string): boolean {
  return spelling.length <= LONGEST_WORD && /\p{L}/u.test(spelling) && !NUMBER.test(spelling);
}

/**
 * A function that gives the words of a text, in lower case, before there is a vocabulary. Scripts
 * without spaces need one, so there the runtime's dictionary stands in.
 */
export function wordCutter(language: string, rules?: TextRules): (text: string) => string[] {
  const cut = rules?.cut === "cover" ? tokenize : createCutter(rules, () => -1);
  return (text) => cut(text).map((token) => token.text.toLocaleLowerCase(language));
}

/** The pairs of neighbouring syllables that behave as words, in a language that spaces them. */
export function joinSyllables(texts: readonly string[][]): Counted[] {
  const singles = new Map(sumCounts(texts.flat().map((syllable) => [syllable, 1])));
  const total = texts.reduce((sum, { length }) => sum + length, 0);
  const pairs = texts.flatMap((text) =>
    text.slice(1).map((second, at): Counted => [`${text[at]} ${second}`, 1]),
  );
  return sumCounts(pairs, FEWEST_MEETINGS).filter(([pair, count]) => {
    const [first, second] = pair.split(" ").map((syllable) => singles.get(syllable) ?? 0);
    return pair.split(" ").every(isWord) && count * total >= LEAST_ATTRACTION * first * second;
  });
}
