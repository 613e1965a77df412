import { ENTRIES, HAS_MARKS } from "@clsts/kernels/internal";
import type { EncodedText } from "../encoder.js";
import { type LinkedPair, UNMARKED } from "../pairing/linked-pair.js";
import { type Entries, wordTable } from "../table/word-table.js";
import { Traits } from "./traits.js";

/** For each entry of the word table that has been marked. */
export const TRAITS: Traits[] = /* @__PURE__ */ new Array(ENTRIES);

/**
 * The marks of all the words of the pair. Each text's own are then in the pair, and each word's in
 * `TRAITS`.
 */
export function marksOf(pair: LinkedPair): number {
  if (pair.sourceMarks === UNMARKED) {
    pair.sourceMarks = markAll(pair.source, pair.sourceEntries);
    pair.targetMarks = markAll(pair.target, pair.targetEntries);
  }
  return pair.sourceMarks | pair.targetMarks;
}

/** The marks of one text. */
export function markAll({ language }: EncodedText, entries: Entries): number {
  let all = 0;
  for (const entry of entries) all |= traitsOf(entry, language).marks;
  return all;
}

export function traitsOf(entry: number, language: EncodedText["language"]): Traits {
  const { done } = wordTable();
  if (!(done[entry] & HAS_MARKS)) {
    TRAITS[entry] = new Traits(entry, language);
    done[entry] |= HAS_MARKS;
  }
  return TRAITS[entry];
}
