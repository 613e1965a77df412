import type { Matrix } from "@clsts/kernels";
import type { EncodedText } from "../encoder.js";
import { clampCosine } from "../similarities.js";
import { type Entries, wordTable } from "../table/word-table.js";
import { pairArena } from "./pair-arena.js";

/** Two texts with their words paired one to one, as `weighted` pairs them. */
export interface LinkedPair {
  readonly source: EncodedText;
  readonly target: EncodedText;
  /** Of each source word (rows) with each target word, by vector or by spelling. */
  readonly similarities: Matrix;
  /** Each source word's partner, or -1. */
  readonly targetOf: Int32Array;
  readonly sourceEntries: Entries;
  readonly targetEntries: Entries;
  /** `UNMARKED` until `differences/marks.ts` fills them. */
  sourceMarks: number;
  targetMarks: number;
}

export const UNMARKED = -1;

/**
 * The pair is only lent: it holds until the next text is encoded or linked on this thread.
 *
 * @throws `CLSTS_TEXT_TOO_LONG` or `CLSTS_DIMENSION_MISMATCH`.
 */
export function link(source: EncodedText, target: EncodedText): LinkedPair {
  const arena = pairArena();
  arena.table.makeRoom();
  const sourceEntries = arena.table.list(source);
  const targetEntries = arena.table.list(target);
  const similarities = arena.similarities(source, target, sourceEntries, targetEntries);
  return {
    source,
    target,
    similarities,
    targetOf: arena.pair(similarities),
    sourceEntries,
    targetEntries,
    sourceMarks: UNMARKED,
    targetMarks: UNMARKED,
  };
}

/** The mean over both texts of their words' similarities with their partners, by weight. */
export function scoreOfLinks(pair: LinkedPair): number {
  const { sourceEntries, targetEntries, targetOf } = pair;
  const { rows, columns, data } = pair.similarities;
  const table = wordTable();
  const { weights } = table;
  const sourceTotal = table.totalWeight(sourceEntries);
  const targetTotal = table.totalWeight(targetEntries);
  let sum = 0;
  for (let row = 0; row < rows; row++) {
    const column = targetOf[row];
    if (column < 0) continue;
    const shares =
      weights[sourceEntries[row]] / sourceTotal + weights[targetEntries[column]] / targetTotal;
    sum += (shares / 2) * data[row * columns + column];
  }
  return clampCosine(sum);
}
