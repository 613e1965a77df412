import type { Settings } from "../settings.js";

const BUCKETS = 1 << 21;
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** The input rows that make up each word: its own, then its n-grams' (Bojanowski et al. 2017). */
export interface Parts {
  rows: number;
  /** Word `i` has the rows `members[starts[i]]` up to `members[starts[i + 1]]`. */
  starts: Int32Array;
  members: Int32Array;
  /** The rows of those of a word's n-grams that some known word has too. */
  ngramRows(word: string): number[];
}

/** N-grams are hashed into buckets, and only the buckets in use get a row. */
export function splitIntoParts(words: readonly string[], ngrams: Settings["ngrams"]): Parts {
  const bucketsOf = (word: string) => (ngrams ? ngramBuckets(word, ngrams) : []);
  // Row 0 is a word's, so it can stand for an empty bucket.
  const bucketRows = new Int32Array(ngrams ? BUCKETS : 0);
  const starts = new Int32Array(words.length + 1);
  for (const [row, word] of words.entries()) {
    starts[row + 1] = starts[row] + 1 + bucketsOf(word).length;
  }
  const members = new Int32Array(starts[words.length]);
  let rows = words.length;
  for (const [row, word] of words.entries()) {
    let member = starts[row];
    members[member++] = row;
    for (const bucket of bucketsOf(word)) {
      bucketRows[bucket] ||= rows++;
      members[member++] = bucketRows[bucket];
    }
  }
  const ngramRows = (word: string) =>
    bucketsOf(word)
      .map((bucket) => bucketRows[bucket])
      .filter((row) => row > 0);
  return { rows, starts, members, ngramRows };
}

/** FNV-1a over code points, with a mark at each end of the word. A mark alone is no n-gram. */
function ngramBuckets(word: string, [shortest, longest]: readonly [number, number]): number[] {
  const points = Array.from(`<${word}>`, (character) => character.codePointAt(0) ?? 0);
  const buckets: number[] = [];
  for (let start = 0; start < points.length - 1; start++) {
    let hash = FNV_OFFSET;
    for (let end = start + 1; end <= Math.min(start + longest, points.length); end++) {
      hash = Math.imul(hash ^ points[end - 1], FNV_PRIME);
      if (end - start >= shortest && end > 1) buckets.push((hash ^ (hash >>> 21)) & (BUCKETS - 1));
    }
  }
  return [...new Set(buckets)];
}
