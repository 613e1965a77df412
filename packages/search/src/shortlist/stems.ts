// Names, numbers and cognates say little through a pooled vector, so they are looked up by spelling.
import { lengthOf, type Side } from "./side.js";

/** A word's first four trigrams are its first five letters. */
const STEM_TRIGRAMS = 4;

/** A stem that more of the corpus has is no clue, and would take long to follow. */
const COMMONEST = 0.05;

/** What a stem that only one text has adds, in bytes, for two texts of one word each. */
const BONUS = 344;

/** For each query word, the corpus texts that have a word with its stem. */
export interface Stems {
  /** A query word's list, or -1. */
  readonly listOfWord: Int32Array;
  readonly starts: Int32Array;
  readonly texts: Int32Array;
}

export function joinStems(queries: Side, corpus: Side): Stems {
  const lists = new Map<number, number>();
  const listOfWord = mapStems(
    queries,
    (stem) => lists.get(stem) ?? lists.set(stem, lists.size).size - 1,
  );
  const listOfCorpusWord = mapStems(corpus, (stem) => lists.get(stem) ?? -1);

  // A counting sort: the first pass finds each list's end, and the second fills it from there.
  const starts = new Int32Array(lists.size + 1);
  eachPosting(corpus, listOfCorpusWord, lists.size, (list) => starts[list]++);
  for (let list = 0; list < lists.size; list++) starts[list + 1] += starts[list];
  const texts = new Int32Array(starts[lists.size]);
  eachPosting(corpus, listOfCorpusWord, lists.size, (list, text) => {
    texts[--starts[list]] = text;
  });
  return { listOfWord, starts, texts };
}

function mapStems({ trigramStarts, trigrams }: Side, map: (stem: number) => number): Int32Array {
  const mapped = new Int32Array(trigramStarts.length - 1).fill(-1);
  for (let word = 0; word < mapped.length; word++) {
    const first = trigramStarts[word];
    const end = Math.min(trigramStarts[word + 1], first + STEM_TRIGRAMS);
    let stem = 0;
    for (let at = first; at < end; at++) stem = (Math.imul(stem, 31) + trigrams[at]) & 0x3fffffff;
    if (end > first) mapped[word] = map(stem);
  }
  return mapped;
}

/** Visits each list once for each text that belongs in it. */
function eachPosting(
  { count, starts, members }: Side,
  listOfWord: Int32Array,
  lists: number,
  visit: (list: number, text: number) => void,
): void {
  const lastText = new Int32Array(lists).fill(-1);
  for (let text = 0; text < count; text++) {
    for (let at = starts[text]; at < starts[text + 1]; at++) {
      const list = listOfWord[members[at]];
      if (list < 0 || lastText[list] === text) continue;
      lastText[list] = text;
      visit(list, text);
    }
  }
}

/** Adds to each corpus text's guess for every stem that it shares with a query, the more the rarer. */
export function addSharedStems(
  guesses: Uint8ClampedArray,
  query: number,
  { queries, corpus, stems }: { queries: Side; corpus: Side; stems: Stems },
): void {
  const { listOfWord, starts, texts } = stems;
  const followed: number[] = [];
  for (let token = queries.starts[query]; token < queries.starts[query + 1]; token++) {
    const list = listOfWord[queries.members[token]];
    if (list < 0) continue;
    const size = starts[list + 1] - starts[list];
    if (size === 0 || size > COMMONEST * corpus.count || followed.includes(list)) continue;
    followed.push(list);
    const rarity = 1 - Math.log(size) / Math.log(corpus.count);
    const bonus = (BONUS * rarity) / Math.sqrt(lengthOf(queries, query));
    for (let at = starts[list]; at < starts[list + 1]; at++) {
      guesses[texts[at]] += bonus / Math.sqrt(lengthOf(corpus, texts[at]));
    }
  }
}
