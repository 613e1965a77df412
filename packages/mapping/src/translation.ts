import { inputError } from "@clsts/errors";
import { type Control, createMatrix } from "@clsts/kernels";
import type { VectorTable } from "@clsts/vectors";
import { cslsNeighbors, nearestNeighbors } from "./retrieval.js";
import { isUsable, rowOf, selectRows } from "./rows.js";
import { normalizeRows } from "./unit-vectors.js";
import { rowFinder, rowsByKey } from "./word-rows.js";

/** About what Node's default heap holds. */
const MAXIMUM_TRANSLATIONS = 20_000_000;

export const CANDIDATES = 50_000;

export const RETRIEVALS = ["nearest", "csls"] as const;

/** `nearest` ranks by cosine. `csls` discounts words that are close to everything. */
export type Retrieval = (typeof RETRIEVALS)[number];

export interface RetrievalOptions extends Control {
  /** Default `nearest`. */
  readonly retrieval?: Retrieval;
  /** How many of the target's first words can be a translation. Default 50,000. */
  readonly candidates?: number;
}

export interface TranslateOptions extends RetrievalOptions {
  /** Translations for each word. Default 5. */
  readonly top?: number;
}

/** A word of the target, and how well it translates the word that was asked for. */
export interface Translation {
  readonly word: string;
  /** The cosine, or the CSLS score. */
  readonly score: number;
}

/**
 * Each word's `top` translations, best first, or null if it has no vector. The tables
 * are in one space. Capitals do not matter, and only a candidate's first spelling is listed.
 *
 * Throws `CLSTS_DIMENSION_MISMATCH`, `CLSTS_INVALID_OPTION`, and `CLSTS_TOO_LARGE` for more results
 * than memory holds.
 */
export function translateWords(
  source: VectorTable,
  target: VectorTable,
  words: readonly string[],
  options: TranslateOptions = {},
): (Translation[] | null)[] {
  const { top = 5, retrieval = "nearest", candidates = CANDIDATES, signal, onProgress } = options;
  checkRetrieval(source, target, { top, retrieval, candidates });
  const vectors = words.map(vectorFinder(source));
  const known = vectors.filter((vector) => vector !== undefined);
  const queries = createMatrix(known.length, source.dimensions);
  for (const [row, vector] of known.entries()) rowOf(queries, row).set(vector);

  const rows = [...rowsByKey(target, candidates).values()];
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

/** The table's distinct words that have a vector, in its order, up to `count` of them. */
export function frequentWords(table: VectorTable, count: number): string[] {
  return Array.from(rowsByKey(table, count).values(), (row) => table.words[row]);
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
