import type { Word } from "@clsts/scorers";
import { trigramSimilarity, trigramsOf } from "@clsts/scorers/internal";

/** Flat lists: list `i` is `members[starts[i]]` up to `members[starts[i + 1]]`. */
interface Lists {
  readonly starts: Int32Array;
  readonly members: Int32Array;
}

/** Finds the query words that are spelled like a corpus word, without trying every pair. */
export interface SpellingIndex {
  /** For each trigram of the query words, the words that have it. */
  readonly postings: Lists;
  /** For each corpus word, its trigrams that have postings. */
  readonly probes: Lists;
  /** Each word's number of trigrams. */
  readonly querySizes: Int32Array;
  readonly corpusSizes: Int32Array;
}

/** Indexes the query words once, and returns what joins them with a block of corpus words. */
export function indexSpellings(
  queryWords: readonly Word[],
): (corpusWords: readonly Word[]) => SpellingIndex {
  const numbers = new Map<number, number>();
  const wordsOfTrigram: number[][] = [];
  const spellings = queryWords.map(trigramsOf);
  for (const [row, trigrams] of spellings.entries()) {
    for (const trigram of trigrams) {
      const number = numbers.get(trigram);
      if (number === undefined) numbers.set(trigram, wordsOfTrigram.push([row]) - 1);
      else wordsOfTrigram[number].push(row);
    }
  }
  const postings = flatten(wordsOfTrigram);
  const querySizes = sizesOf(spellings);
  const probesOf = (trigrams: readonly number[]): number[] =>
    trigrams.map((trigram) => numbers.get(trigram) ?? -1).filter((number) => number >= 0);
  return (corpusWords) => {
    const others = corpusWords.map(trigramsOf);
    const probes = flatten(others.map(probesOf));
    return { postings, probes, querySizes, corpusSizes: sizesOf(others) };
  };
}

/**
 * Returns what raises one corpus word's similarities to those of its spelling. The byte for query
 * word `w` is `bytes[column + w * stride]`.
 */
export function spellingRaiser(
  { postings, probes, querySizes, corpusSizes }: SpellingIndex,
  bytes: Uint8Array,
  stride: number,
): (corpusWord: number, column: number) => void {
  const shared = new Int32Array(querySizes.length);
  const touched = new Int32Array(querySizes.length);
  const { starts, members } = postings;
  return (corpusWord, column) => {
    if (corpusWord >= corpusSizes.length) return;
    let count = 0;
    for (let probe = probes.starts[corpusWord]; probe < probes.starts[corpusWord + 1]; probe++) {
      const trigram = probes.members[probe];
      for (let at = starts[trigram], end = starts[trigram + 1]; at < end; at++) {
        if (shared[members[at]]++ === 0) touched[count++] = members[at];
      }
    }
    while (count > 0) {
      const word = touched[--count];
      const similarity = trigramSimilarity(shared[word], querySizes[word], corpusSizes[corpusWord]);
      shared[word] = 0;
      if (similarity === 0) continue;
      const cell = column + word * stride;
      bytes[cell] = Math.max(bytes[cell], Math.round(similarity * 255));
    }
  };
}

function sizesOf(lists: readonly (readonly number[])[]): Int32Array {
  return new Int32Array(lists.map((list) => list.length));
}

function flatten(lists: readonly (readonly number[])[]): Lists {
  const starts = new Int32Array(lists.length + 1);
  for (const [index, list] of lists.entries()) starts[index + 1] = starts[index] + list.length;
  const members = new Int32Array(starts[lists.length]);
  for (const [index, list] of lists.entries()) members.set(list, starts[index]);
  return { starts, members };
}
