import { WordNumbers } from "./word-numbers.js";
import type { Work } from "./work.js";

/** An unlisted word weighs as rank 30,000 does, so ranks past this one would say little. */
const MAXIMUM_WORDS = 20_000;
/** Longer strings are rarely words, and would take the n-grams' room. */
const LONGEST_WORD = 40;

/** The commonest words, first to last, by their `counts` and their occurrences in `texts`. */
export function* rankWords(
  words: readonly string[],
  counts: Float64Array,
  texts: Iterable<string>,
): Work<string[]> {
  const totals = new Map(words.map((word, number) => [word, counts[number]]));
  const numbers = new WordNumbers();
  for (const text of texts) {
    for (const number of numbers.of(text)) {
      const word = numbers.words[number];
      totals.set(word, (totals.get(word) ?? 0) + 1);
    }
    yield 0;
  }
  return [...totals]
    .filter(([word, count]) => count > 0 && word.length <= LONGEST_WORD)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAXIMUM_WORDS)
    .map(([word]) => word);
}
