// Finds words in a pack, as `vocabulary.ts` and `prefix-index.ts` of `@clsts/vectors` do.
import { continuesLetter } from "./utf8";

/** The fields that `src/bulk/write-pack.ts` writes, in its order. */
@unmanaged
export class Pack {
  size: i32;
  dimensions: i32;
  slotCount: u32;
  spellingBytes: i32;
  firstSpelledRank: i32;
  values: i32;
  weights: i32;
  spellings: i32;
  lengths: i32;
  slots: i32;
  weightCodes: i32;
  codes: i32;
  /** An int32 for each row: where its spelling starts. */
  starts: i32;
  /** Two int32s for each row, chain after chain: the row above its length, and its bytes after the head. */
  links: i32;
  /** Where each chain of words with one head starts among those, and where the last ends. */
  chains: i32;
}

/** Words are chained by this many of their first letters. */
export const HEAD = 4;
const CHAINS = 1 << 16;

function startOf(pack: Pack, row: i32): i32 {
  return load<i32>(pack.starts + row * 4);
}

function endOfHead(start: i32, end: i32): i32 {
  let at = start;
  for (let letters = 0; at < end; at++) {
    if (!continuesLetter(load<u8>(at)) && ++letters > HEAD) break;
  }
  return at;
}

function chainOf(pack: Pack, start: i32, end: i32): i32 {
  let hash: u32 = 0;
  for (let at = start; at < end; at++) hash = (hash ^ load<u8>(at)) * 0x9e3779b1;
  return pack.chains + (hash >> 16) * 4;
}

/** A mask of the first bytes of an int32. */
function firstBytes(count: i32): i32 {
  return <i32>(((<i64>1) << (min(4, count) * 8)) - 1);
}

function fourBytesAt(at: i32, end: i32): i32 {
  return load<i32>(at) & firstBytes(end - at);
}

function sharedBytes(first: i32, second: i32, most: i32): i32 {
  let shared = 0;
  while (shared < most && load<u8>(first + shared) === load<u8>(second + shared)) shared++;
  return shared;
}

function endOf(pack: Pack, row: i32): i32 {
  return startOf(pack, row) + load<u8>(pack.lengths + row);
}

/** Sorts the rows into chains by counting, so that a chain is read in one sweep. */
export function indexPack(pack: Pack): void {
  memory.fill(pack.chains, 0, (CHAINS + 1) * 4);
  for (let row = pack.size - 1, end = pack.spellings + pack.spellingBytes; row >= 0; row--) {
    const start = max(pack.spellings, end - load<u8>(pack.lengths + row));
    store<i32>(pack.starts + row * 4, start);
    const chain = chainOf(pack, start, endOfHead(start, endOf(pack, row)));
    store<i32>(chain, load<i32>(chain) + 8);
    end = start;
  }
  for (let chain = pack.chains, end = pack.links; chain <= pack.chains + CHAINS * 4; chain += 4) {
    end += load<i32>(chain);
    store<i32>(chain, end);
  }
  for (let row = pack.size - 1; row >= 0; row--) {
    const start = startOf(pack, row);
    const end = endOf(pack, row);
    const head = endOfHead(start, end);
    const chain = chainOf(pack, start, head);
    const link = load<i32>(chain) - 8;
    store<i32>(chain, link);
    store<i32>(link, (row << 8) | (end - start));
    store<i32>(link, fourBytesAt(head, end), 4);
  }
}

/** The row of a word, or -1. */
export function findWord(pack: Pack, start: i32, end: i32): i32 {
  const length = end - start;
  let hash: u32 = 0x811c9dc5;
  for (let at = start; at < end; at++) hash = (hash ^ load<u8>(at)) * 0x01000193;
  let slot = (hash >> 1) % pack.slotCount;
  // Both bounds matter only for a forged table.
  for (let probes: u32 = 0; probes < pack.slotCount; probes++) {
    const row = (load<i32>(pack.slots + slot * 3) & 0xffffff) - 1;
    if (row < 0) break;
    const isAsLong = row < pack.size && <i32>load<u8>(pack.lengths + row) === length;
    if (isAsLong && sharedBytes(startOf(pack, row), start, length) === length) return row;
    if (++slot === pack.slotCount) slot = 0;
  }
  return -1;
}

/**
 * Lists the rows that share the most whole letters with the start of a word, commonest first, and
 * returns how many bytes that is. `out` gets their count, which stops at `most`, and then the rows.
 */
export function matchPrefix(out: i32, most: i32, pack: Pack, start: i32, end: i32): i32 {
  const length = end - start;
  const head = endOfHead(start, end);
  const following = fourBytesAt(head, end);
  const chain = chainOf(pack, start, head);
  let longest = 0;
  let count = 0;
  /** Which of the four bytes after the head a row must have, to share as much as the best so far. */
  let needed = 0;
  for (let link = load<i32>(chain); link < load<i32>(chain, 4); link += 8) {
    if ((load<i32>(link, 4) ^ following) & needed) continue;
    const row = load<i32>(link) >>> 8;
    const own = <i32>load<u8>(link);
    if (own < longest) continue;
    let shared = sharedBytes(startOf(pack, row), start, min(own, length));
    while (shared > 0 && shared < length && continuesLetter(load<u8>(start + shared))) shared--;
    if (shared < longest) continue;
    if (shared > longest) count = 0;
    longest = shared;
    if (start + longest > head) needed = firstBytes(start + longest - head);
    if (count < most) store<i32>(out + ++count * 4, row);
  }
  store<i32>(out, count);
  return longest;
}
