import { fold } from "@clsts/text";
import type { VectorTable } from "@clsts/vectors";
import type { Word } from "./encoder.js";
import {
  encodeByForm,
  longestKnownPrefix,
  type SynchronousEncoder,
  UNKNOWN_RANK,
  weightOfRank,
} from "./lookup.js";

export interface TableEncoderOptions {
  /** `und` by default. */
  language?: string;
  /** Give two tables the same name if their vectors are aligned. */
  space: string;
  /** Carries a vector into that space. It is called only for the words that texts use. */
  transform?: (vector: Float32Array) => Float32Array;
}

/**
 * Encodes with any table of vectors, whose words are taken to be in order of frequency. Of several
 * spellings of a word, the folded one is used, or else the first. An unknown word takes the table's
 * guess from n-grams, if it makes one, or the vector of its longest known prefix.
 */
export function createTableEncoder(
  table: VectorTable,
  options: TableEncoderOptions,
): SynchronousEncoder {
  const { words, dimensions, vectors } = table;
  const rows = new Map<string, number>();
  for (const [row, word] of words.entries()) {
    const form = fold(word);
    if (!rows.has(form) || (form === word && words[rows.get(form) ?? row] !== form))
      rows.set(form, row);
  }
  const indexOf = (form: string): number => rows.get(form) ?? -1;
  const vectorAt = (row: number): Float32Array | null =>
    row < 0 ? null : vectors.data.subarray(row * dimensions, (row + 1) * dimensions);

  function describe(form: string): Word {
    const row = indexOf(form);
    const found =
      vectorAt(row) ?? table.guess?.(form) ?? vectorAt(longestKnownPrefix({ indexOf }, form));
    const raw = found && (options.transform?.(found) ?? found);
    const length = Math.sqrt(raw?.reduce((sum, value) => sum + value * value, 0) ?? 0);
    const vector =
      raw && length > 0 && length < Infinity ? raw.map((value) => value / length) : null;
    const rank = row >= 0 ? row : UNKNOWN_RANK;
    const known = row >= 0 && vector !== null;
    const id = row >= 0 ? row : undefined;
    return { form, vector, norm: vector ? length : 1, known, weight: weightOfRank(rank), id, rank };
  }

  return {
    language: options.language ?? "und",
    space: options.space,
    encode: encodeByForm(describe),
  };
}
