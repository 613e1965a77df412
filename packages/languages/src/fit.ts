import type { Pack } from "@clsts/vectors";

/** The rank given to a word that a pack lacks: some way past the end of a shipped pack. */
const UNKNOWN_RANK = 500_000;

/** How well a pack's vocabulary accounts for some words. */
export interface Fit {
  pack: Pack;
  /** The mean log rank. By Zipf's law, this is a word's mean surprisal, up to a constant. */
  surprisal: number;
  /** The share of the words that the pack lists, or recognises by their n-grams. */
  coverage: number;
}

export function measureFit(pack: Pack, words: readonly string[]): Fit {
  const ranks = words.map((word) => pack.indexOf(word));
  const total = ranks.reduce(
    (sum, rank) => sum + Math.log(1 + (rank < 0 ? UNKNOWN_RANK : rank)),
    0,
  );
  const count = Math.max(1, words.length);
  return {
    pack,
    surprisal: total / count,
    coverage:
      words.filter((word, at) => ranks[at] >= 0 || pack.ngrams?.recognises(word)).length / count,
  };
}
