// A hash table of byte strings, each with its tokens. A record is its key as an int32, its length, its
// count and its lead as bytes, then its own bytes, and then its tokens. A slot has a record's offset in
// its low bits, and more of its hash in the others.
import {
  RECORD_BYTES,
  RECORD_COUNT,
  RECORD_ROOM,
  RECORD_SLOTS,
  RECORDS,
  SLOTS,
} from "../../../kernels/src/words/layout";

export const HEADER = 7;
const GOLDEN = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

/** Up to eight bytes, with zeros past `end`. */
function eightAt(at: i32, end: i32): u64 {
  const spare = max(0, 8 - (end - at));
  return select<u64>((load<u64>(at) << (spare * 8)) >> (spare * 8), 0, at < end);
}

// These two take sixteen bytes at a time, so that a word's length is seldom a branch to mispredict.
function isRecordOf(record: i32, key: i32, start: i32, end: i32): bool {
  const length = end - start;
  let same = 0;
  let unlike = 0;
  do {
    unlike = i8x16.bitmask(i8x16.ne(v128.load(record + same, HEADER), v128.load(start + same)));
    same += ctz(unlike | 0x10000);
  } while (i32(same < length) & i32(unlike === 0));
  return same >= length && load<i32>(record) === key && <i32>load<u8>(record, 4) === length;
}

export function hashOf(key: i32, start: i32, end: i32): u32 {
  let hash = <u64>key;
  let at = start;
  do {
    const second = inline.always(eightAt(at + 8, end)) * GOLDEN;
    hash = (rotl(hash ^ second, 29) ^ inline.always(eightAt(at, end))) * GOLDEN;
    at += 16;
  } while (at < end);
  return rotl(<u32>(hash >> 32), 17);
}

export function slotAt(hash: u32): i32 {
  return SLOTS + (hash & (RECORD_SLOTS - 1)) * 4;
}

/** Offsets count from 1, so that 0 is an empty slot. */
export function recordIn(slot: u32): i32 {
  return RECORDS - 1 + (slot & (RECORD_ROOM - 1));
}

/** The record of these bytes under this key, or 0. */
export function findRecord(key: i32, start: i32, end: i32, hash: u32): i32 {
  let next = hash;
  while (true) {
    const slot = load<u32>(slotAt(next++));
    if (slot === 0) return 0;
    const isAlike = (slot ^ hash) < <u32>RECORD_ROOM;
    if (isAlike && inline.always(isRecordOf(recordIn(slot), key, start, end)))
      return recordIn(slot);
  }
}

/** Adds a record, and returns where its tokens go. */
export function addRecord(key: i32, start: i32, end: i32, count: i32, lead: i32): i32 {
  const hash = hashOf(key, start, end);
  const used = load<i32>(RECORD_BYTES);
  const record = RECORDS + used;
  const length = end - start;
  let next = hash;
  while (load<u32>(slotAt(next)) !== 0) next++;
  store<u32>(slotAt(next), (hash & ~(RECORD_ROOM - 1)) | (used + 1));
  store<i32>(record, key);
  store<u8>(record, length, 4);
  store<u8>(record, count, 5);
  store<u8>(record, lead, 6);
  for (let at: i32 = 0; at < length; at += 8)
    store<u64>(record + HEADER + at, load<u64>(start + at));
  store<i32>(RECORD_COUNT, load<i32>(RECORD_COUNT) + 1);
  store<i32>(RECORD_BYTES, used + HEADER + length + count * 4);
  return record + HEADER + length;
}
