import type { Matrix } from "@clsts/kernels";
import type { EncodedText } from "../encoder.js";
import { pairArena } from "../pairing/pair-arena.js";
import { cosineSimilarities } from "../similarities.js";
import { raiseListedToSpelling } from "./spelled-words.js";
import { type Entries, UNSET, wordTable } from "./word-table.js";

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
  /** See `marks.ts`, which fills them. */
  sourceMarks: number;
  targetMarks: number;
}

/** Lends the pair to `read`, which must neither keep it nor link another pair. */
export function withLinks<Result>(
  source: EncodedText,
  target: EncodedText,
  read: (pair: LinkedPair) => Result,
): Result {
  const arena = pairArena();
  wordTable.makeRoom();
  const sourceEntries = wordTable.list(source, "source");
  const targetEntries = wordTable.list(target, "target");
  const cosines =
    arena.cosines(wordTable, sourceEntries, targetEntries) ?? cosineSimilarities(source, target);
  const similarities = raiseListedToSpelling(cosines, sourceEntries, targetEntries);
  const targetOf = arena.pair(similarities);
  return read({
    source,
    target,
    similarities,
    targetOf,
    sourceEntries,
    targetEntries,
    sourceMarks: UNSET,
    targetMarks: UNSET,
  });
}
