import { grow, withRoom } from "../layout/columns.js";
import { findRow, mix } from "../layout/keys.js";
import type { Words } from "../layout/words.js";

/** A word's first four trigrams are its first five letters. */
const STEM_TRIGRAMS = 4;

/**
 * For each stem, a list of the passages that have a word with it: `entries[starts[l]]` up to
 * `ends[l]`. A list that reaches `limits[l]` moves to the end of the entries. A removed passage
 * stays on its lists.
 */
export interface Postings {
  count: number;
  /** Each list's stem. */
  keys: Int32Array;
  /** The uses of its words in passages that are not removed. */
  sizes: Int32Array;
  starts: Int32Array;
  ends: Int32Array;
  limits: Int32Array;
  entries: Int32Array;
  /** The entries that lists have taken. */
  taken: number;
  /** The passages before this one are on their lists. The others wait until a search needs them. */
  posted: number;
}

export function createPostings(): Postings {
  const [keys, sizes, starts, ends, limits, entries] = Array.from(
    { length: 6 },
    () => new Int32Array(0),
  );
  return { count: 0, keys, sizes, starts, ends, limits, entries, taken: 0, posted: 0 };
}

/** A hash of a word's first letters. A word too common to be matched by its spelling stands alone. */
export function stemOf({ trigramStarts, trigrams, keys }: Words, word: number): number {
  const first = trigramStarts[word];
  const end = Math.min(trigramStarts[word + 1], first + STEM_TRIGRAMS);
  let stem = 0;
  for (let at = first; at < end; at++) stem = mix(stem, trigrams[at]);
  return end > first ? stem : keys[word];
}

/** A stem's list, which is added if it is new. */
export function listOfStem(postings: Postings, stem: number): number {
  const found = findRow(postings, stem);
  if (found >= 0) return found;
  const list = postings.count++;
  if (list === postings.keys.length) grow(postings, ["keys", "sizes", "starts", "ends", "limits"]);
  postings.keys[list] = stem;
  return list;
}

/** Puts a passage on a list, unless it is the last there already. */
export function post(postings: Postings, list: number, passage: number): void {
  const end = postings.ends[list];
  if (end > postings.starts[list] && postings.entries[end - 1] === passage) return;
  if (end === postings.limits[list]) moveToEnd(postings, list);
  postings.entries[postings.ends[list]++] = passage;
}

/** A list's size counts the passages that wait, so a corpus that is posted at once moves no list. */
function moveToEnd(postings: Postings, list: number): void {
  const { starts, ends, limits, sizes, taken } = postings;
  const length = ends[list] - starts[list];
  postings.taken += Math.max(sizes[list], 2 * length);
  postings.entries = withRoom(postings.entries, postings.taken);
  postings.entries.copyWithin(taken, starts[list], ends[list]);
  starts[list] = taken;
  ends[list] = taken + length;
  limits[list] = postings.taken;
}

/** Puts the lists end to end, in order, and returns their starts and then the end of the last. */
export function packLists(postings: Postings): Int32Array {
  const { count, starts, ends, limits, entries } = postings;
  const packed = new Int32Array(count + 1);
  let isInOrder = true;
  for (let list = 0; list < count; list++) {
    packed[list + 1] = packed[list] + ends[list] - starts[list];
    if (list > 0 && starts[list] < ends[list - 1]) isInOrder = false;
  }
  // Lists that were posted at once only move forwards, and need no second array.
  if (!isInOrder) postings.entries = new Int32Array(packed[count]);
  for (let list = 0; list < count; list++) {
    postings.entries.set(entries.subarray(starts[list], ends[list]), packed[list]);
  }
  starts.set(packed.subarray(0, count));
  for (const bounds of [ends, limits]) bounds.set(packed.subarray(1));
  postings.taken = packed[count];
  return packed;
}
