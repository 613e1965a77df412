import { seededRandom } from "@clsts/mapping/internal";
import type { EncodedText, Word } from "@clsts/scorers";
import type { EncodedSet } from "./variant.js";
import { unit } from "./vectors.js";

/**
 * Adds each match of `pattern` to its text as a word, with a random vector that is the same in both
 * languages. The tables hold no numerals or punctuation, and the paper's vectors may have.
 */
export function withSymbols(set: EncodedSet, pattern: RegExp, dimensions: number): EncodedSet {
  const random = seededRandom(1);
  const symbols = new Map<string, Word>();
  function wordOf(form: string): Word {
    const vector = unit(Float32Array.from({ length: dimensions }, () => random() - 0.5));
    const word = symbols.get(form) ?? { form, vector, norm: 1, known: true, weight: 1 };
    symbols.set(form, word);
    return word;
  }
  function extend({ text = "", tokens, words }: EncodedText): EncodedText {
    const added = [...text.matchAll(pattern)].map(({ 0: match, index }) => ({
      text: match,
      start: index,
      end: index + match.length,
    }));
    return {
      tokens: [...tokens, ...added],
      words: [...words, ...added.map((token) => wordOf(token.text))],
    };
  }
  return { ...set, sources: set.sources.map(extend), targets: set.targets.map(extend) };
}
