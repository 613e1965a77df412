import {
  encodeToScratch,
  MAXIMUM_WORD_BYTES,
  scratch,
  type VocabularySections,
} from "./vocabulary.js";

const SHORTEST_PREFIX = 4;
const BUCKETS = 2 ** 16;

/** The words that begin most like another. */
export interface PrefixMatch {
  /** What they all share with it: at least four letters, or nothing if no word shares that many. */
  readonly prefix: string;
  /** Most frequent first. */
  readonly rows: readonly number[];
}

/** The words, chained by their first four letters. A chain ends at -1. */
export interface PrefixIndex extends Pick<VocabularySections, "spellings" | "lengths"> {
  starts: Uint32Array;
  first: Int32Array;
  /**
   * Two numbers for each row: the next in its chain, and its two bytes after the four letters. Those
   * rule out most of a chain without its spellings being fetched.
   */
  links: Int32Array;
}

/** Takes one pass, which decodes no word. */
export function indexPrefixes({ spellings, lengths }: VocabularySections): PrefixIndex {
  const starts = new Uint32Array(lengths.length);
  const first = new Int32Array(BUCKETS).fill(-1);
  const links = new Int32Array(2 * lengths.length);
  const index = { spellings, lengths, starts, first, links };
  for (let row = lengths.length - 1, end = spellings.length; row >= 0; end = starts[row--]) {
    starts[row] = Math.max(0, end - lengths[row]);
    const head = endOfHead(spellings, starts[row], end);
    const bucket = bucketOf(spellings, starts[row], head);
    links[2 * row] = first[bucket];
    links[2 * row + 1] = twoBytesAt(spellings, head, end);
    first[bucket] = row;
  }
  return index;
}

export function matchPrefix(index: PrefixIndex, foldedWord: string): PrefixMatch {
  // No stored word is long enough to share more than this.
  const length = encodeToScratch(foldedWord.slice(0, MAXIMUM_WORD_BYTES));
  const rows: number[] = [];
  const shared = findClosest(rows, index, length);
  let letters = 0;
  let units = 0;
  for (let at = 0; at < shared; at++) {
    if (continuesLetter(scratch[at])) continue;
    letters++;
    units += scratch[at] >= 0xf0 ? 2 : 1;
  }
  if (letters < SHORTEST_PREFIX) return { prefix: "", rows: [] };
  return { prefix: foldedWord.slice(0, units), rows };
}

/** Lists the rows that share the most whole letters with `scratch`. Returns how many bytes that is. */
function findClosest(rows: number[], index: PrefixIndex, length: number): number {
  const { spellings, lengths, starts, first, links } = index;
  let longest = 0;
  let count = 0;
  const head = endOfHead(scratch, 0, length);
  const following = twoBytesAt(scratch, head, length);
  /** Which of those two bytes a row must have, to share as much as the best so far. */
  let needed = 0;
  for (let row = first[bucketOf(scratch, 0, head)]; row >= 0; row = links[2 * row]) {
    if ((links[2 * row + 1] ^ following) & needed) continue;
    const start = starts[row];
    const most = Math.min(lengths[row], length);
    if (most < longest) continue;
    // Most words of a chain are ruled out by the last byte that they would have to share.
    if (longest > 0 && spellings[start + longest - 1] !== scratch[longest - 1]) continue;
    let shared = 0;
    while (shared < most && spellings[start + shared] === scratch[shared]) shared++;
    while (shared > 0 && shared < length && continuesLetter(scratch[shared])) shared--;
    if (shared < longest) continue;
    if (shared > longest) count = 0;
    longest = shared;
    if (longest > head) needed = longest > head + 1 ? 0xffff : 0xff;
    rows[count++] = row;
  }
  rows.length = count;
  return longest;
}

/** Where the first four letters end. */
function endOfHead(bytes: Uint8Array, start: number, end: number): number {
  let at = start;
  for (let letters = 0; at < end; at++) {
    if (!continuesLetter(bytes[at]) && ++letters > SHORTEST_PREFIX) break;
  }
  return at;
}

function bucketOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at], 0x9e3779b1);
  return hash >>> 16;
}

function twoBytesAt(bytes: Uint8Array, at: number, end: number): number {
  return (at < end ? bytes[at] : 0) | (at + 1 < end ? bytes[at + 1] << 8 : 0);
}

function continuesLetter(byte: number): boolean {
  return (byte & 0xc0) === 0x80;
}
