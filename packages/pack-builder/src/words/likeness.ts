import type { Counted } from "./tally.js";

/** The shares of the estimates from two, one and no earlier letters. */
const MIXTURE = [0.6, 0.3, 0.1];

/**
 * How much more a word is spelled like those of `trusted` than like those of its own `list`, in nats
 * a letter. It finds the words of one language in a list of many, and text that was decoded wrongly:
 * most of the Georgian subtitle list is Bulgarian in Georgian letters.
 */
export function likeness(
  trusted: readonly Counted[],
  list: readonly Counted[],
): (word: string) => number {
  const [own, general] = [trusted, list].map(letterModel);
  return (word) => own(word) - general(word);
}

/** The mean log probability of a word's letters, by trigrams of the distinct words of a list. */
function letterModel(list: readonly Counted[]): (word: string) => number {
  const counts = new Map<string, number>();
  const countOf = (key: string): number => counts.get(key) ?? 0;
  for (const [word] of list) {
    for (const gram of trigramsOf(word).flatMap(endingsOf)) {
      for (const key of [gram, contextOf(gram)]) counts.set(key, countOf(key) + 1);
    }
  }
  function logProbability(trigram: string): number {
    const estimates = endingsOf(trigram).map(
      (gram, order) => (MIXTURE[order] * (countOf(gram) + 0.01)) / (countOf(contextOf(gram)) + 1),
    );
    return Math.log(estimates.reduce((a, b) => a + b));
  }
  return (word) => {
    const trigrams = trigramsOf(word);
    return trigrams.reduce((sum, trigram) => sum + logProbability(trigram), 0) / trigrams.length;
  };
}

function trigramsOf(word: string): string[] {
  const marked = `  ${word.toLowerCase()} `;
  return Array.from({ length: marked.length - 2 }, (_, at) => marked.slice(at, at + 3));
}

function endingsOf(trigram: string): string[] {
  return [trigram, trigram.slice(1), trigram.slice(2)];
}

function contextOf(gram: string): string {
  return `${gram.slice(0, -1)}*`;
}
