import type { Word } from "../encoder.js";
import { trigramsOf } from "../spelling.js";
import { wordTable } from "../table/word-table.js";

/** A word without its form. */
export interface WordFacts {
  readonly vector: Float32Array | null;
  readonly weight: number;
  /** Whether its encoder's vocabulary lists it. */
  readonly isListed: boolean;
  readonly trigrams: ArrayLike<number>;
}

export function factsOfWord(word: Word): WordFacts {
  const { vector, weight, id } = word;
  return { vector, weight, isListed: id !== undefined, trigrams: trigramsOf(word) };
}

/** The facts of an entry of the word table, which are lent until the table is used again. */
export function factsOfEntry(entry: number): WordFacts {
  const table = wordTable();
  const { bulk, views } = table;
  if (!bulk || table.heldWordAt(entry)) return factsOfWord(table.wordAt(entry));
  const count = bulk.kernels.listTrigrams(views.scratch.byteOffset, entry);
  if (count < 0) return factsOfWord(table.wordAt(entry));
  return {
    vector: table.vectorOf(entry),
    weight: table.weights[entry],
    isListed: bulk.packs.rowOf(entry) >= 0,
    trigrams: views.scratch.subarray(0, count),
  };
}
