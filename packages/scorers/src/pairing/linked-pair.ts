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
  /** The mean over both texts of their words' similarities with their partners, by weight. */
  readonly score: number;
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
  let score = arena.linkAtOnce(sourceEntries, targetEntries);
  const isLinked = !Number.isNaN(score);
  const similarities = isLinked
    ? arena.lend(sourceEntries.length, targetEntries.length)
    : arena.similarities(source, target, sourceEntries, targetEntries);
  const targetOf = isLinked ? arena.table.views.solver : arena.pair(similarities);
  if (!isLinked) score = scoreOfLinks(sourceEntries, targetEntries, similarities, targetOf);
  return {
    source,
    target,
    similarities,
    targetOf,
    score: clampCosine(score),
    sourceEntries,
    targetEntries,
    sourceMarks: UNMARKED,
    targetMarks: UNMARKED,
  };
}

function scoreOfLinks(
  sourceEntries: Entries,
  targetEntries: Entries,
  { rows, columns, data }: Matrix,
  targetOf: Int32Array,
): number {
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
  return sum;
}
