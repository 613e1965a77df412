import { type Control, createMatrix } from "@clsts/kernels";
import type { VectorTable } from "@clsts/vectors";
import { type DictionaryEntry, keyOf, rowFinder } from "./dictionary.js";
import { inputError } from "./errors.js";
import { cslsNeighbors, nearestNeighbors } from "./retrieval.js";
import { isUsable, normalizeRows, rowOf, selectRows } from "./rows.js";

/** About what Node's default heap holds. */
const MAXIMUM_TRANSLATIONS = 20_000_000;

export const RETRIEVALS = ["nearest", "csls"] as const;

export interface RetrievalOptions extends Control {
  /** `nearest` (the default) ranks by cosine. `csls` discounts words that are close to everything. */
  readonly retrieval?: (typeof RETRIEVALS)[number];
  /** How many of the target's first words can be a translation. Default 50,000. */
  readonly candidates?: number;
}

export interface Translation {
  readonly word: string;
  /** The cosine, or the CSLS score. */
  readonly score: number;
}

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

const CANDIDATES = 50_000;

/**
 * Each word's `top` (default 5) translations, best first, or null if it has no vector. The tables
 * are in one space. Capitals do not matter, and only a candidate's first spelling is listed.
 */
export function translateWords(
  source: VectorTable,
  target: VectorTable,
  words: readonly string[],
  options: RetrievalOptions & { readonly top?: number } = {},
): (Translation[] | null)[] {
  const { top = 5, retrieval = "nearest", candidates = CANDIDATES, signal, onProgress } = options;
  checkRetrieval(source, target, { top, retrieval, candidates });
  const vectors = words.map(vectorFinder(source));
  const known = vectors.filter((vector) => vector !== undefined);
  const queries = createMatrix(known.length, source.dimensions);
  for (const [row, vector] of known.entries()) rowOf(queries, row).set(vector);

  const rows = candidateRows(target, candidates);
  if (known.length * Math.min(top, rows.length) > MAXIMUM_TRANSLATIONS) {
    const message = `A top of ${top} for ${known.length} words is past the limit of ${MAXIMUM_TRANSLATIONS} translations. Lower it, or give fewer words.`;
    throw inputError("CLSTS_TOO_LARGE", message);
  }
  const search = retrieval === "csls" ? cslsNeighbors : nearestNeighbors;
  const settings = { top, source: source.vectors, signal, onProgress };
  const found = search(
    normalizeRows(queries),
    normalizeRows(selectRows(target.vectors, rows)),
    settings,
  );
  let next = 0;
  return vectors.map((vector) =>
    vector
      ? found[next++].map(({ row, score }) => ({ word: target.words[rows[row]], score }))
      : null,
  );
}

/** Precision at 1 and 5 on a dictionary, for tables in one space. Any listed translation is right. */
export function evaluateTranslation(
  source: VectorTable,
  target: VectorTable,
  entries: readonly DictionaryEntry[],
  options: RetrievalOptions = {},
): TranslationAccuracy {
  const answers = new Map<string, string[]>();
  for (const entry of entries) {
    const key = keyOf(entry.source);
    answers.set(key, [...(answers.get(key) ?? []), keyOf(entry.target)]);
  }
  const rows = candidateRows(target, options.candidates ?? CANDIDATES);
  const candidates = new Set(rows.map((row) => keyOf(target.words[row])));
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

/** The table's distinct words that have a vector, in its order, up to `count` of them. */
export function frequentWords(table: VectorTable, count: number): string[] {
  return candidateRows(table, count).map((row) => table.words[row]);
}

function candidateRows({ words, vectors }: VectorTable, count: number): number[] {
  const rows = new Map<string, number>();
  for (let row = 0; row < words.length && rows.size < count; row++) {
    const key = keyOf(words[row]);
    if (!rows.has(key) && isUsable(rowOf(vectors, row))) rows.set(key, row);
  }
  return [...rows.values()];
}

function vectorFinder(table: VectorTable) {
  const findRow = rowFinder(table);
  return (word: string) => {
    const row = findRow(word);
    const vector = row >= 0 ? rowOf(table.vectors, row) : table.guess?.(word);
    return vector && isUsable(vector) ? vector : undefined;
  };
}

function checkRetrieval(
  source: VectorTable,
  target: VectorTable,
  { retrieval, ...counts }: { retrieval: string; top: number; candidates: number },
): void {
  if (source.dimensions !== target.dimensions) {
    throw inputError(
      "CLSTS_DIMENSION_MISMATCH",
      `The source has ${source.dimensions} dimensions and the target ${target.dimensions}, so they are not in one space. Fit a mapping and apply it.`,
    );
  }
  if (!RETRIEVALS.some((name) => name === retrieval)) {
    const message = `There is no retrieval "${retrieval}". Choose from ${RETRIEVALS.join(", ")}.`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
  for (const [name, count] of Object.entries(counts)) {
    if (count >= 1 && count === Math.floor(count)) continue;
    throw inputError("CLSTS_INVALID_OPTION", `${name} is ${count}. Give a whole number from 1.`);
  }
}
