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

  // A counting sort: the first pass finds each list's end, and the second fills it from there.
  const lastPlace = new Int32Array(lists);
  const eachEntry = (isFilling: boolean): void => {
    lastPlace.fill(-1);
    for (let place = order.length - 1; place >= 0; place--) {
      const text = order[place];
      for (let at = corpus.starts[text], end = corpus.starts[text + 1]; at < end; at++) {
        const list = listOfWord[corpus.members[at]];
        if (list < 0 || lastPlace[list] === place) continue;
        lastPlace[list] = place;
        if (isFilling) entries[--starts[list]] = place;
        else starts[list]++;
      }
    }
  };
  eachEntry(false);
  for (let list = 0; list < lists; list++) starts[list + 1] += starts[list];
  eachEntry(true);
  return listOfStem;
}

/** For each of a side's first `words` words, the list of its stem, or -1. */
export function findLists(
  listOfStem: ReadonlyMap<number, number>,
  side: Side,
  words: number,
): Int32Array {
  return new Int32Array(words).map((_, word) => listOfStem.get(stemOf(side, word)) ?? -1);
}
