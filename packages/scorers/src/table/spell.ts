import { inputError } from "@clsts/errors";
import { HAS_SPELLING } from "@clsts/kernels/internal";
import { MINIMUM_SIMILARITY } from "../constants.js";
import { trigramsOf } from "../spelling.js";
import { TRIGRAM_COUNT, type WordTable } from "./word-table.js";

/** Puts an entry's trigrams in the table, unless they are there. */
export function spell(table: WordTable, entry: number): void {
  if (table.done[entry] & HAS_SPELLING) return;
  const { spellings, trigrams, counts } = table.views;
  const hashes = trigramsOf(table.wordAt(entry));
  const start = counts[TRIGRAM_COUNT];
  if (start + hashes.length > trigrams.length) {
    const message = "A text's words are too long to be compared. Check that it is running text.";
    throw inputError("CLSTS_TEXT_TOO_LONG", message);
  }
  let [low, high] = [0, 0];
  for (let at = 0; at < hashes.length; at++) {
    const hash = hashes[at];
    trigrams[start + at] = hash;
    if (hash & 32) high |= 1 << hash;
    else low |= 1 << hash;
  }
  if (hashes.length > 1) trigrams.subarray(start, start + hashes.length).sort();
  spellings[4 * entry] = low;
  spellings[4 * entry + 1] = high;
  spellings[4 * entry + 2] = start;
  spellings[4 * entry + 3] = hashes.length;
  counts[TRIGRAM_COUNT] += hashes.length;
  table.done[entry] |= HAS_SPELLING;
}

/** The similarity of two entries' spellings, or 0 where it is too low to be evidence. */
export function likenessOf(table: WordTable, first: number, second: number): number {
  spell(table, first);
  spell(table, second);
  return table.kernels.likeness(first, second, MINIMUM_SIMILARITY);
}
