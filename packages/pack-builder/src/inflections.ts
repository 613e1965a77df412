import type { WordPair } from "@clsts/mapping";
import { foldLoosely } from "@clsts/text";

const SHORTEST_STEM = 4;
const LONGEST_HEADWORD_ENDING = 2;
const LONGEST_ENDING = 4;

/** Pairs each word with those of the `headwords` rows that differ from it only in the ending. */
export function inflectionPairs(words: readonly string[], headwords: Iterable<number>): WordPair[] {
  const spellings = words.map((word) => foldLoosely(word));
  const byStem = new Map<string, number[]>();
  for (const row of headwords) {
    for (const stem of stemsOf(spellings[row], LONGEST_HEADWORD_ENDING)) {
      byStem.set(stem, [...(byStem.get(stem) ?? []), row]);
    }
  }
  return spellings.flatMap((spelling, source) => {
    const related = new Set(
      stemsOf(spelling, LONGEST_ENDING).flatMap((stem) => byStem.get(stem) ?? []),
    );
    related.delete(source);
    return [...related].map((target) => ({ source, target }));
  });
}

function stemsOf(spelling: string, longestEnding: number): string[] {
  const stems: string[] = [];
  const shortest = Math.max(SHORTEST_STEM, spelling.length - longestEnding);
  for (let end = shortest; end <= spelling.length; end++) stems.push(spelling.slice(0, end));
  return stems;
}
