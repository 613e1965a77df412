import { fold, foldWith } from "@clsts/text";
import type { VectorTable } from "@clsts/vectors";
import { isUsable, rowOf } from "./rows.js";

/** What all spellings of a word share. Vector files join the words of a phrase by underscores. */
export function keyOf(word: string): string {
  return fold(word).replace(/\s+/g, "_");
}

/** The same for the words of a table, which a pack's rules may have folded further. */
export function keysIn({ rules }: VectorTable): (word: string) => string {
  const foldByRules = foldWith(rules);
  return rules ? (word) => keyOf(foldByRules(word)) : keyOf;
}

/** The first `count` distinct words that have a usable vector: each one's first such row, by key. */
export function rowsByKey(
  { words, vectors }: VectorTable,
  count = Infinity,
  accepts: (word: string) => boolean = () => true,
): Map<string, number> {
  const rows = new Map<string, number>();
  for (let row = 0; row < words.length && rows.size < count; row++) {
    const key = keyOf(words[row]);
    if (!rows.has(key) && accepts(words[row]) && isUsable(rowOf(vectors, row))) rows.set(key, row);
  }
  return rows;
}

/** Finds a word's first row that has a usable vector, whatever its capitals, or gives -1. */
export function rowFinder(table: VectorTable): (word: string) => number {
  const rows = rowsByKey(table);
  const keyInTable = keysIn(table);
  return (word) => rows.get(keyInTable(word)) ?? -1;
}
