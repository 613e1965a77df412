import { IS_KNOWN } from "@clsts/kernels/internal";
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

/** The facts of an entry of the word table, which are lent until the table is used again. */
export function factsOfEntry(entry: number): WordFacts {
  const table = wordTable();
  const { bulk, views } = table;
  const vector = table.vectorOf(entry);
  const weight = table.weights[entry];
  if (bulk && !table.heldWordAt(entry)) {
    const count = bulk.kernels.listTrigrams(views.scratch.byteOffset, entry);
    const isListed = bulk.packs.rowOf(entry) >= 0;
    if (count >= 0) return { vector, weight, isListed, trigrams: views.scratch.subarray(0, count) };
  }
  const word = table.wordAt(entry);
  return { vector, weight, isListed: word.id !== undefined, trigrams: trigramsOf(word) };
}

export function isKnownEntry(entry: number): boolean {
  return (wordTable().done[entry] & IS_KNOWN) !== 0;
}
