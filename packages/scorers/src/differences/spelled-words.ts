// `raiseToSpelling` for words of the word table. Their records rule out nearly every two words, and
// the trigrams are fetched only for the rest.
import type { Matrix } from "@clsts/kernels";
import { compareSpellings, countBits, spellingOf, trigramSimilarity } from "../spelling.js";
import { type Entries, HIGH_BITS, LOW_BITS, TRIGRAMS, UNSET, wordTable } from "./word-table.js";

/** For each spelled word of the target in turn: its position, trigrams, low, high and hidden bits. */
const others: number[] = [];

export function raiseListedToSpelling(matrix: Matrix, source: Entries, target: Entries): Matrix {
  const { columns, data } = matrix;
  const { spellings } = wordTable;
  let end = 0;
  for (let column = 0; column < columns; column++) {
    const entry = target[column];
    if (!isSpelled(entry)) continue;
    const trigrams = wordTable.get(entry, TRIGRAMS) | 0;
    const low = wordTable.get(entry, LOW_BITS) | 0;
    const high = wordTable.get(entry, HIGH_BITS) | 0;
    others[end++] = column;
    others[end++] = trigrams;
    others[end++] = low;
    others[end++] = high;
    others[end++] = trigrams - countBits(low, high);
  }
  for (let row = 0; row < source.length; row++) {
    const entry = source[row];
    if (!isSpelled(entry)) continue;
    const trigrams = wordTable.get(entry, TRIGRAMS) | 0;
    const low = wordTable.get(entry, LOW_BITS) | 0;
    const high = wordTable.get(entry, HIGH_BITS) | 0;
    const hidden = trigrams - countBits(low, high);
    for (let at = 0; at < end; at += 5) {
      const bits = countBits(low & others[at + 2], high & others[at + 3]);
      const most = trigramSimilarity(
        bits + Math.min(hidden, others[at + 4]),
        trigrams,
        others[at + 1],
      );
      const cell = row * columns + others[at];
      if (most === 0 || most <= data[cell]) continue;
      const similarity = compareSpellings(spellings[entry], spellings[target[others[at]]]);
      if (similarity > 0 && similarity > data[cell]) data[cell] = similarity;
    }
  }
  return matrix;
}

/** Whether a word is compared by its spelling as well. That is then in the table. */
export function isSpelled(entry: number): boolean {
  if (wordTable.get(entry, TRIGRAMS) === UNSET) spell(entry);
  return wordTable.get(entry, TRIGRAMS) > 0;
}

function spell(entry: number): void {
  const spelling = spellingOf(wordTable.words[entry]);
  wordTable.spellings[entry] = spelling;
  wordTable.set(entry, TRIGRAMS, spelling.trigrams.length);
  wordTable.set(entry, LOW_BITS, spelling.low);
  wordTable.set(entry, HIGH_BITS, spelling.high);
}
