import { createDice, shuffled } from "../dice.js";
import type { ParallelArticle } from "./articles.js";

/** Two texts on one topic, as lists of sentences, of which only some translate each other. */
interface ComparableDocuments extends ParallelArticle {
  /** The positions of the sentences that do. */
  readonly parallel: readonly (readonly [source: number, target: number])[];
}

/**
 * Makes comparable documents of each article. The `shared` part of its sentences, a third by default,
 * stays on both sides, and the others are dealt to the two sides in turn.
 */
export function makeComparable(
  articles: readonly ParallelArticle[],
  { seed = 0, shared = 1 / 3 }: { seed?: number; shared?: number } = {},
): ComparableDocuments[] {
  const roll = createDice(seed);
  return articles.map(({ name, source, target }) => {
    const lines = [...source.keys()];
    const dealt = shuffled(lines, roll);
    const both = dealt.splice(0, Math.round(shared * lines.length));
    const [first, second] = [0, 1].map((side) =>
      [...both, ...dealt.filter((_, turn) => turn % 2 === side)].sort((a, b) => a - b),
    );
    return {
      name,
      source: first.map((line) => source[line]),
      target: second.map((line) => target[line]),
      parallel: both.map((line) => [first.indexOf(line), second.indexOf(line)] as const),
    };
  });
}
