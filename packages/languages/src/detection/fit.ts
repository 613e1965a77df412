import { primaryLanguage } from "@clsts/text/internal";
import type { Pack } from "@clsts/vectors";

/** The rank given to a word that a pack lacks: some way past the end of a shipped pack. */
const UNKNOWN_RANK = 500_000;

/** Nine native sentences in ten are under their language's figure. Inflection spreads the ranks. */
const MAXIMUM_NATIVE_SURPRISAL = new Map(Object.entries({ fi: 9.2, hr: 8, pl: 8, ru: 8 }));
const MAXIMUM_UNINFLECTED_SURPRISAL = 7.2;
/** A related language shares the commonest words, which keep its surprisal low, and not the rest. */
const MINIMUM_NATIVE_COVERAGE = 0.7;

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
      words.filter((word, at) => ranks[at] >= 0 || pack.ngrams?.recognizes(word)).length / count,
  };
}

/** Whether the words fit as well as running text in the pack's own language usually does. */
export function isNative({ pack, surprisal, coverage }: Fit): boolean {
  const most = MAXIMUM_NATIVE_SURPRISAL.get(primaryLanguage(pack.language));
  return (
    surprisal <= (most ?? MAXIMUM_UNINFLECTED_SURPRISAL) && coverage >= MINIMUM_NATIVE_COVERAGE
  );
}
