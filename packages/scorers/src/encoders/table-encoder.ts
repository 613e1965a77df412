import { foldWith } from "@clsts/text";
import type { VectorTable } from "@clsts/vectors";
import { openRunReader } from "../bulk/run-reader.js";
import { UNKNOWN_RANK } from "../constants.js";
import type { Word } from "../encoder.js";
import { encodeByForm, isGuessable, type SynchronousEncoder, weightOfRank } from "./lookup.js";

const SHORTEST_PREFIX = 4;
const LONGEST_PREFIX = 40;

export interface TableEncoderOptions {
  /** `und` by default. */
  language?: string;
  /** Give two tables the same name if their vectors are aligned. */
  space: string;
}

/**
 * Encodes with any table of vectors, whose words are taken to be in order of frequency. Of several
 * spellings of a word, the folded one is used, or else the first. An unknown word takes the table's
 * guess from n-grams, if it makes one, or the vector of its longest known prefix. A word whose
 * vector is zero or not finite is unknown.
 */
export function createTableEncoder(
  table: VectorTable,
  options: TableEncoderOptions,
): SynchronousEncoder {
  return createMappedEncoder(table, options);
}

/**
 * The same, with `map` carrying each vector into the space when its word is first met. A word then
 * costs about ten times its share of mapping the whole table, which pays for a large table.
 */
export function createMappedEncoder(
  table: VectorTable,
  { language = "und", space }: TableEncoderOptions,
  map = (vector: Float32Array): Float32Array => vector,
): SynchronousEncoder {
  const { dimensions, vectors, rules } = table;
  const rows = rowsByForm(table);
  const vectorAt = (row?: number): Float32Array | null =>
    row === undefined ? null : vectors.data.subarray(row * dimensions, (row + 1) * dimensions);

  function describe(form: string): Word {
    const id = rows.get(form);
    const found = vectorAt(id) ?? table.guess?.(form) ?? vectorAt(longestKnownPrefix(rows, form));
    const raw = found && map(found);
    const length = Math.sqrt(raw?.reduce((sum, value) => sum + value * value, 0) ?? 0);
    const vector =
      raw && length > 0 && length < Infinity ? raw.map((value) => value / length) : null;
    const rank = id ?? UNKNOWN_RANK;
    const known = id !== undefined && vector !== null;
    const norm = vector ? length : 1;
    return { form, vector, space, norm, known, weight: weightOfRank(rank), id, rank };
  }

  const rankOf = (form: string): number => rows.get(form) ?? -1;
  const encode = encodeByForm({ language, rules, rankOf, describe, openLister: openRunReader });
  return { language, space, encode };
}

function rowsByForm({ words, rules }: VectorTable): Map<string, number> {
  const fold = foldWith(rules);
  const rows = new Map<string, number>();
  for (const [row, word] of words.entries()) {
    const form = fold(word);
    const earlier = rows.get(form);
    if (earlier === undefined || (word === form && words[earlier] !== form)) rows.set(form, row);
  }
  return rows;
}

function longestKnownPrefix(rows: ReadonlyMap<string, number>, form: string): number | undefined {
  if (!isGuessable(form)) return undefined;
  const longest = Math.min(form.length - 1, LONGEST_PREFIX);
  for (let length = longest; length >= SHORTEST_PREFIX; length--) {
    const row = rows.get(form.slice(0, length));
    if (row !== undefined) return row;
  }
  return undefined;
}
