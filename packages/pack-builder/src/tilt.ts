import { normalizeRows } from "@clsts/mapping";
import { VectorTable } from "@clsts/vectors";
import type { Language } from "./sources.js";

const OFFSET = 5;
const EXPONENT = 0.35;

/**
 * Scales dimension d by (d + 5)^0.35. The space puts first, and stresses, the directions that a
 * linear map predicts best. Once words have been corrected one by one the later directions are
 * sound too, and they tell related words apart.
 */
export function tilt(language: Language): Language {
  const { words, vectors } = language.table;
  const factors = Array.from({ length: vectors.columns }, (_, d) => (d + OFFSET) ** EXPONENT);
  const data = vectors.data.map((value, cell) => value * factors[cell % vectors.columns]);
  return { ...language, table: new VectorTable(words, normalizeRows({ ...vectors, data })) };
}
