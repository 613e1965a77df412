import type { TextPair } from "./bitext.js";

const LARGEST_SHARE = 0.05;
/** A test among fewer candidates than this is too easy to mean anything. */
const MINIMUM_PAIRS = 10;
const MINIMUM_SENTENCE_WORDS = 4;
/** In characters. A longer text could have more words than the test's search takes. */
const LONGEST_TEXT = 4000;

/**
 * Keeps back up to `most` pairs, and at most one in twenty, at even steps. They are sentences if
 * there are enough. Neither side of one occurs in any other pair, so none is learned by heart.
 */
export function holdOut(
  pairs: readonly TextPair[],
  most: number,
): { training: TextPair[]; test: TextPair[] } {
  const wanted = Math.min(most, Math.floor(LARGEST_SHARE * pairs.length));
  const occurrences = new Map<string, number>();
  const keys = pairs.map(({ source, target }) =>
    [source, target].map((text) => text.trim().toLowerCase()),
  );
  for (const key of keys.flat()) occurrences.set(key, (occurrences.get(key) ?? 0) + 1);
  const unique = [...pairs.keys()].filter((index) =>
    keys[index].every(
      (key) => key !== "" && key.length <= LONGEST_TEXT && occurrences.get(key) === 1,
    ),
  );
  const sentences = unique.filter(
    (index) =>
      keys[index][1].split(/\s+/, MINIMUM_SENTENCE_WORDS).length === MINIMUM_SENTENCE_WORDS,
  );
  const candidates = sentences.length >= 2 * wanted ? sentences : unique;

  const count = Math.min(wanted, candidates.length);
  const length = count < Math.min(most, MINIMUM_PAIRS) ? 0 : count;
  const chosen = new Set(
    Array.from(
      { length },
      (_, step) => candidates[Math.floor(((step + 0.5) * candidates.length) / length)],
    ),
  );
  return {
    training: pairs.filter((_, index) => !chosen.has(index)),
    test: pairs.filter((_, index) => chosen.has(index)),
  };
}
