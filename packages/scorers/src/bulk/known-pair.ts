// Two sentences as the papers' scorers see them: their known words, each distinct one compared once.

import { countWords, type EncodedText } from "../encoder.js";
import { pairArena } from "../pairing/pair-arena.js";
import { isSentence } from "../pairing/word-pairer.js";
import { openBulk } from "./bulk.js";
import type { BulkKernels } from "./kernels.js";

/**
 * Fills the word table's `bags` with the texts' known words. It gives the kernels if both are
 * sentences with a known word, and all their vectors are of one length.
 */
export function bagKnown(ours: EncodedText, theirs: EncodedText): BulkKernels | undefined {
  const rows = countWords(ours);
  const columns = countWords(theirs);
  const kernels = isSentence(rows) && isSentence(columns) ? openBulk()?.kernels : undefined;
  if (!kernels) return undefined;
  const arena = pairArena();
  const { table } = arena;
  table.makeRoom();
  arena.select(table.list(ours), table.list(theirs));
  const isDone =
    kernels.bagKnown(rows, columns) ||
    (arena.loadVectors(rows, columns) && kernels.bagKnown(rows, columns));
  return isDone ? kernels : undefined;
}
