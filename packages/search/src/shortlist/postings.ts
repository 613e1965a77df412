import { lengthOf } from "./flat-texts.js";
import type { Side } from "./side.js";

/** A word's first four trigrams are its first five letters. */
const STEM_TRIGRAMS = 4;

/** For each stem, the corpus texts that have a word with it: `entries[starts[l]]` up to the next. */
export interface Postings {
  /** For each corpus word, its stem's list, or -1. */
  readonly listOfWord: Int32Array;
  readonly starts: Int32Array;
  /** Rising places in the order that the postings were made for. */
  readonly entries: Int32Array;
}

/** A hash of a word's first letters, or -1 for a word too common to be matched by its spelling. */
function stemOf({ trigramStarts, trigrams }: Side, word: number): number {
  const first = trigramStarts[word];
  const end = Math.min(trigramStarts[word + 1], first + STEM_TRIGRAMS);
  let stem = 0;
  for (let at = first; at < end; at++) stem = (Math.imul(stem, 31) + trigrams[at]) & 0x3fffffff;
  return end > first ? stem : -1;
}

/**
 * Fills `postings` for the texts in `order`, and returns each stem's list. With `common`, a word
 * that has an id but no stem gets a list of its own.
 */
export function fillPostings(
  postings: Postings,
  corpus: Side,
  { order, common }: { order: Int32Array; common: boolean },
): Map<number, number> {
  const { listOfWord, starts, entries } = postings;
  const listOfStem = new Map<number, number>();
  let lists = 0;
  for (let word = 0; word < listOfWord.length; word++) {
    const stem = stemOf(corpus, word);
    if (stem < 0) listOfWord[word] = common && corpus.ids[word] >= 0 ? lists++ : -1;
    else listOfWord[word] = listOfStem.get(stem) ?? lists++;
    if (stem >= 0) listOfStem.set(stem, listOfWord[word]);
  }

  // A counting sort. Texts are read as they lie, since reading them in `order` misses the cache.
  const placed = placeLists(corpus, listOfWord, order, lists);
  for (let at = 0; at < placed.lists.length; at++)
    if (placed.lists[at] >= 0) starts[placed.lists[at]]++;
  for (let list = 0; list < lists; list++) starts[list + 1] += starts[list];
  for (let place = order.length - 1; place >= 0; place--) {
    for (let at = placed.starts[place]; at < placed.starts[place + 1]; at++) {
      if (placed.lists[at] >= 0) entries[--starts[placed.lists[at]]] = place;
    }
  }
  return listOfStem;
}

/** Each token's list, with the texts in `order`. It is -1 for no list, or one that the text has had. */
function placeLists(
  corpus: Side,
  listOfWord: Int32Array,
  order: Int32Array,
  listCount: number,
): { starts: Int32Array; lists: Int32Array } {
  const starts = new Int32Array(order.length + 1);
  const startOfText = new Int32Array(order.length);
  for (let place = 0; place < order.length; place++) {
    startOfText[order[place]] = starts[place];
    starts[place + 1] = starts[place] + lengthOf(corpus, order[place]);
  }
  const lists = new Int32Array(starts[order.length]);
  const lastText = new Int32Array(listCount).fill(-1);
  for (let text = 0; text < order.length; text++) {
    for (let at = corpus.starts[text], to = startOfText[text]; at < corpus.starts[text + 1]; at++) {
      const list = listOfWord[corpus.members[at]];
      lists[to++] = list < 0 || lastText[list] === text ? -1 : list;
      if (list >= 0) lastText[list] = text;
    }
  }
  return { starts, lists };
}

/** For each of a side's first `words` words, the list of its stem, or -1. */
export function findLists(
  listOfStem: ReadonlyMap<number, number>,
  side: Side,
  words: number,
): Int32Array {
  return new Int32Array(words).map((_, word) => listOfStem.get(stemOf(side, word)) ?? -1);
}
