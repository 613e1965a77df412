import type { VocabularySections } from "./vocabulary.js";

const SHORTEST_PREFIX = 4;
const BUCKETS = 2 ** 16;
const encoder = new TextEncoder();

/** The words that begin most like another. */
export interface PrefixMatch {
  /** What they all share with it: at least four letters, or nothing if no word shares that many. */
  readonly prefix: string;
  /** Most frequent first. */
  readonly rows: readonly number[];
}

/** Chains the words by their first four letters, in one pass that decodes none of them. */
export function indexPrefixes({
  spellings,
  lengths,
}: VocabularySections): (foldedWord: string) => PrefixMatch {
  const starts = new Uint32Array(lengths.length);
  const first = new Int32Array(BUCKETS).fill(-1);
  const next = new Int32Array(lengths.length);
  for (let row = lengths.length - 1, end = spellings.length; row >= 0; end = starts[row--]) {
    starts[row] = Math.max(0, end - lengths[row]);
    const bucket = bucketOf(spellings, starts[row], end);
    next[row] = first[bucket];
    first[bucket] = row;
  }

  return (foldedWord) => {
    const word = encoder.encode(foldedWord);
    let longest = 0;
    let rows: number[] = [];
    for (let row = first[bucketOf(word, 0, word.length)]; row >= 0; row = next[row]) {
      const most = Math.min(lengths[row], word.length);
      let shared = 0;
      while (shared < most && spellings[starts[row] + shared] === word[shared]) shared++;
      while (shared > 0 && continuesLetter(word[shared])) shared--;
      if (shared > longest) [longest, rows] = [shared, []];
      if (shared === longest) rows.push(row);
    }
    let letters = 0;
    for (let at = 0; at < longest; at++) if (!continuesLetter(word[at])) letters++;
    if (letters < SHORTEST_PREFIX) return { prefix: "", rows: [] };
    return { prefix: Array.from(foldedWord).slice(0, letters).join(""), rows };
  };
}

function bucketOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start, letters = 0; at < end; at++) {
    if (!continuesLetter(bytes[at]) && ++letters > SHORTEST_PREFIX) break;
    hash = Math.imul(hash ^ bytes[at], 0x9e3779b1);
  }
  return hash >>> 16;
}

function continuesLetter(byte: number): boolean {
  return (byte & 0xc0) === 0x80;
}
