import type { VectorTable } from "@clsts/vectors";
import type { DictionaryEntry } from "./dictionary.js";
import { CANDIDATES, type RetrievalOptions, translateWords } from "./translation.js";
import { keyOf, keysIn, rowsByKey } from "./word-rows.js";

/** How well one table's words find their translations in another. */
export interface TranslationAccuracy {
  /** The share of tested words whose best translation is in the dictionary. Null if none was tested. */
  readonly p1: number | null;
  /** The same for any of their five best. */
  readonly p5: number | null;
  /** The dictionary's distinct source words. */
  readonly words: number;
  /** Those that have a vector, and a translation among the candidates. */
  readonly tested: number;
  /** `tested` as a share of `words`. */
  readonly coverage: number;
}

/**
 * Precision at 1 and 5 on a dictionary, for tables in one space. Any listed translation is right.
 * An empty dictionary gives null precisions and a coverage of 0. Throws as `translateWords` does.
 */
export function evaluateTranslation(
  source: VectorTable,
  target: VectorTable,
  entries: readonly DictionaryEntry[],
  options: RetrievalOptions = {},
): TranslationAccuracy {
  const answers = new Map<string, string[]>();
  const [sourceKey, targetKey] = [source, target].map(keysIn);
  for (const entry of entries) {
    const key = sourceKey(entry.source);
    answers.set(key, [...(answers.get(key) ?? []), targetKey(entry.target)]);
  }
  const candidates = rowsByKey(target, options.candidates ?? CANDIDATES);
  const answerable = [...answers].filter(([, right]) => right.some((key) => candidates.has(key)));
  const words = answerable.map(([word]) => word);
  const ranks = translateWords(source, target, words, { ...options, top: 5 }).flatMap(
    (found, index) => {
      const [, right] = answerable[index];
      return found ? [found.findIndex(({ word }) => right.includes(keyOf(word)))] : [];
    },
  );

  const tested = ranks.length;
  const precisionAt = (top: number) =>
    tested === 0 ? null : ranks.filter((rank) => rank >= 0 && rank < top).length / tested;
  const coverage = tested / Math.max(answers.size, 1);
  return { p1: precisionAt(1), p5: precisionAt(5), words: answers.size, tested, coverage };
}
