import { selectRows, standardize } from "@clsts/mapping";
import { fold } from "@clsts/text";
import { VectorTable } from "@clsts/vectors";

/**
 * The first `count` ranked words that the model knows, with standardised vectors. Of a word's
 * spellings ("haus", "Haus", "HAUS") the model's first is taken, which is the most frequent.
 */
export function selectVocabulary(
  model: VectorTable,
  ranked: readonly string[],
  count: number,
): VectorTable {
  const firstRows = new Map<string, number>();
  for (const [row, word] of model.words.entries()) {
    const form = fold(word);
    if (!firstRows.has(form)) firstRows.set(form, row);
  }
  const words = ranked.filter((word) => firstRows.has(word)).slice(0, count);
  const rows = words.flatMap((word) => firstRows.get(word) ?? []);
  return new VectorTable(words, standardize(selectRows(model.vectors, rows)));
}
