import { IS_KNOWN } from "@clsts/kernels/internal";
import { trigramsOf } from "../spelling.js";
import { readingKernels } from "./run-reader.js";
import { wordTable } from "./word-table.js";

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
  const held = table.heldWordAt(entry);
  const vector = table.vectorOf(entry);
  const weight = table.weights[entry];
  if (held) return { vector, weight, isListed: held.id !== undefined, trigrams: trigramsOf(held) };
  const { scratch } = table.views;
  const count = readingKernels(table).listTrigrams(scratch.byteOffset, entry);
  const trigrams = count < 0 ? trigramsOf(table.wordAt(entry)) : scratch.subarray(0, count);
  return { vector, weight, isListed: table.packs.rowOf(entry) >= 0, trigrams };
}

export function isKnownEntry(entry: number): boolean {
  return (wordTable().done[entry] & IS_KNOWN) !== 0;
}
