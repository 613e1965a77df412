import { createCutter, type TextRules } from "@clsts/text";
import type { Candidate } from "./tally.js";

/** A row's codes, weight and index, beside its spelling. See docs/file-formats.md. */
const ROW_BYTES = 70;
/** These are kept whatever they resemble. */
const ESSENTIAL_WORDS = 12_000;
/** A word that differs from a commoner one only in so many last letters is an inflection of it. */
const [LONGEST_ENDING, SHORTEST_STEM] = [2, 5];
/** An inflection has to be this many times commoner than a new stem to take its room. */
const INFLECTION_HANDICAP = 4;

export function bytesOf(form: string): number {
  return ROW_BYTES + Buffer.byteLength(form);
}

/**
 * The words that fit in `bytes`, commonest first. A word that is left out borrows the vector of its
 * stem, which serves an inflection well, so new stems go first.
 */
export function chooseWords(
  ranked: readonly Candidate[],
  bytes: number,
  rules?: TextRules,
): Candidate[] {
  const ranks = new Map<string, number>();
  const stems = new Set<string>();
  const cut = createCutter(rules, (form) => ranks.get(form) ?? -1);
  const isSpaced = rules?.cut !== "cover" && rules?.cut !== "syllables";

  const rated = ranked.slice(0, (4 * bytes) / ROW_BYTES).map((candidate, rank) => {
    const { form, frequency } = candidate;
    const own = stemsOf(form);
    const isInflection =
      isSpaced &&
      rank >= ESSENTIAL_WORDS &&
      (own.some((stem) => stems.has(stem)) || ranks.has(cut(form)[0]?.form));
    ranks.set(form, rank);
    for (const stem of own) stems.add(stem);
    return { rank, worth: isInflection ? frequency / INFLECTION_HANDICAP : frequency };
  });

  let room = bytes;
  return rated
    .sort((a, b) => b.worth - a.worth)
    .filter(({ rank }) => {
      room -= bytesOf(ranked[rank].form);
      return room >= 0;
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ rank }) => ranked[rank]);
}

function stemsOf(form: string): string[] {
  const cuts = Array.from({ length: LONGEST_ENDING + 1 }, (_, cut) => form.length - cut);
  return cuts.filter((length) => length >= SHORTEST_STEM).map((length) => form.slice(0, length));
}
