// A run's record is its reader as an int32, its length and its count as bytes, then its own bytes,
// and then its entries as uint16s.
import {
  NEW_RUN,
  READ,
  RUN_ADDRESSES,
  RUN_BYTES,
  RUN_COUNTS,
  RUN_ROOM,
  RUN_SLOTS,
  RUNS,
  SCRATCH,
  TEXT,
} from "../../src/words/layout";

const HEADER = 6;
const GOLDEN = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

/** Up to eight bytes, with zeros past `end`. */
function eightAt(at: i32, end: i32): u64 {
  const spare = max(0, 8 - (end - at));
  return (load<u64>(at) << (spare * 8)) >> (spare * 8);
}

function isRecordOf(record: i32, reader: u32, start: i32, end: i32): bool {
  const length = end - start;
  if (load<u32>(record) !== reader || <i32>load<u8>(record, 4) !== length) return false;
  const own = record + HEADER;
  for (let at: i32 = 0; at < length; at += 8) {
    const stored = inline.always(eightAt(own + at, own + length));
    if (stored !== inline.always(eightAt(start + at, end))) return false;
  }
  return true;
}

function firstSlotOf(reader: u32, start: i32, end: i32): u32 {
  let hash = <u64>reader;
  for (let at = start; at < end; at += 8)
    hash = (rotl(hash, 29) ^ inline.always(eightAt(at, end))) * GOLDEN;
  return <u32>(hash >> 40) & (RUN_SLOTS - 1);
}

/** The slot that has the run's record, or else the free one that it would take. */
function slotOf(reader: u32, start: i32, end: i32): i32 {
  let slot = inline.always(firstSlotOf(reader, start, end));
  while (true) {
    const address = RUN_ADDRESSES + (slot++ & (RUN_SLOTS - 1)) * 4;
    const record = load<i32>(address);
    if (record === 0 || inline.always(isRecordOf(record, reader, start, end))) return address;
  }
}

/** Looks at sixteen bytes at a time, so that the end of a word is no branch to mispredict. */
function endOfRun(start: i32, last: i32): i32 {
  for (let at = start; at < last; at += 16) {
    const isSpace = i8x16.le_u(v128.load(at), i8x16.splat(0x20));
    const before = i8x16.sub(v128.load(at - 1), i8x16.splat(0x30));
    const ends = i8x16.bitmask(v128.andnot(isSpace, i8x16.le_u(before, i8x16.splat(9))));
    if (ends) return min(last, at + ctz(ends));
  }
  return last;
}

function unitsBetween(start: i32, end: i32): i32 {
  let units = 0;
  for (let at = start; at < end; at++) {
    const byte = load<u8>(at);
    units += i32((byte & 0xc0) !== 0x80) + i32(byte >= 0xf0);
  }
  return units;
}

/**
 * Touches the slots and records of a text's first runs. With no branch between these loads, the
 * processor fetches them all from memory at once.
 */
function prefetch(reader: u32, last: i32): void {
  let next = SCRATCH;
  for (let start = TEXT; start < last && next < SCRATCH + 256; next += 4) {
    const end = inline.always(endOfRun(start, last));
    store<u32>(next, inline.always(firstSlotOf(reader, start, end)));
    start = end + 1;
  }
  for (let at = SCRATCH; at < next; at += 4)
    store<i32>(at, load<i32>(load<i32>(RUN_ADDRESSES + load<i32>(at) * 4)));
}

export function readRuns(reader: u32, length: i32, before: i32): i32 {
  const from = TEXT + load<i32>(NEW_RUN, 4);
  const last = TEXT + length;
  if (from === TEXT) prefetch(reader, last);
  let count = before;
  for (let start = from; start < last; start++) {
    if (load<u8>(start) <= 0x20) continue;
    const end = inline.always(endOfRun(start, last));
    const record =
      end - start > RUN_BYTES ? 0 : load<i32>(inline.always(slotOf(reader, start, end)));
    if (record === 0) {
      const first = load<i32>(NEW_RUN, 12) + unitsBetween(from, start);
      v128.store(NEW_RUN, i32x4(start - TEXT, end - TEXT, first, first + unitsBetween(start, end)));
      return count;
    }
    const entries = record + HEADER + (end - start);
    const own = <i32>load<u8>(record, 5);
    let at: i32 = 0;
    do {
      store<u64>(READ + (count + at) * 2, load<u64>(entries + at * 2));
      at += 4;
    } while (at < own);
    count += own;
    start = end;
  }
  store<i32>(NEW_RUN, length);
  return count;
}

export function rememberRun(reader: u32, first: i32, count: i32): bool {
  const runs = load<i32>(RUN_COUNTS);
  const used = load<i32>(RUN_COUNTS, 4);
  if (runs >= RUN_SLOTS / 2 || used >= RUN_ROOM) return false;
  const start = TEXT + load<i32>(NEW_RUN);
  const length = load<i32>(NEW_RUN, 4) - load<i32>(NEW_RUN);
  const record = RUNS + used;
  store<i32>(slotOf(reader, start, start + length), record);
  store<u32>(record, reader);
  store<u8>(record, length, 4);
  store<u8>(record, count, 5);
  for (let at: i32 = 0; at < length; at += 8)
    store<u64>(record + HEADER + at, load<u64>(start + at));
  for (let at: i32 = 0; at < count; at++) {
    store<u16>(record + HEADER + length + at * 2, load<u16>(READ + (first + at) * 2));
  }
  store<i32>(RUN_COUNTS, runs + 1);
  store<i32>(RUN_COUNTS, used + HEADER + length + count * 2, 4);
  return true;
}

export function forgetRuns(): void {
  memory.fill(RUN_COUNTS, 0, RUNS - RUN_COUNTS);
}
