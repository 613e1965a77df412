import {
  BITS,
  KEYS,
  LISTS,
  OWNERS,
  PLACES,
  SAMPLE,
  SET_BYTES,
  SETS,
  SIZES,
  SLOTS,
  TEXT_ENDS,
} from "../../src/concordance/layout";

// In bytes from the start of a list's record.
export const START = 4;
export const LENGTH = 8;
/** It is 0 between calls. */
export const SPARE = 12;

/** The slot that has a key's record, or else the empty one that it would take. */
function slotOf(key: i32): i32 {
  const mask = load<i32>(SIZES);
  let slot = key & mask;
  for (let list = load<i32>(SLOTS + slot * 4); list && load<i32>(list) !== key; ) {
    slot = (slot + 1) & mask;
    list = load<i32>(SLOTS + slot * 4);
  }
  return SLOTS + slot * 4;
}

/** The first record is that of every key that no text has. */
export function findList(key: i32): i32 {
  return max(LISTS, load<i32>(inline.always(slotOf(key))));
}

export function listTexts(texts: i32): void {
  const count = texts ? load<i32>(TEXT_ENDS + texts * 4 - 4) : 0;
  const slots = 2 << (31 - clz(count + (count >> 2) + 1));
  store<i32>(SIZES, slots - 1);
  store<i32>(SIZES, (texts + 7) >> 3, 4);
  memory.fill(SLOTS, 0, slots * 4);
  memory.fill(OWNERS, 0, SETS * 4);
  const end = countKeys(texts);
  for (let list = LISTS, start = PLACES; list < end; list += 16) {
    store<i32>(list, start, START);
    start += load<i32>(list, LENGTH) * 2;
    store<i32>(list, 0, LENGTH);
    store<i32>(list, 0, SPARE);
  }
  for (let place = 0, at = 0; place < texts; place++) {
    for (const last = load<i32>(TEXT_ENDS + place * 4); at < last; at++) {
      const list = load<i32>(KEYS + at * 4);
      if (!list) continue;
      const length = load<i32>(list, LENGTH);
      store<u16>(load<i32>(list, START) + length * 2, place);
      store<i32>(list, length + 1, LENGTH);
    }
  }
}

/** Turns each key into its record, or into 0 where its text has had it before. Gives the records' end. */
function countKeys(texts: i32): i32 {
  let end = LISTS + 16;
  for (let place = 0, at = 0; place < texts; place++) {
    for (const last = load<i32>(TEXT_ENDS + place * 4); at < last; at++) {
      const key = load<i32>(KEYS + at * 4);
      const slot = inline.always(slotOf(key));
      let list = load<i32>(slot);
      if (!list) {
        list = end;
        end += 16;
        store<i32>(slot, list);
        v128.store(list, i32x4(key, 0, 0, -1));
      }
      // The spare cell has the last text that had the key.
      const isNew = load<i32>(list, SPARE) !== place;
      store<i32>(list, load<i32>(list, LENGTH) + <i32>isNew, LENGTH);
      store<i32>(list, place, SPARE);
      store<i32>(KEYS + at * 4, select(list, 0, isNew));
    }
  }
  return end;
}

/** 1 if a list has a place, by bisection, or else 0. */
function countOf(list: i32, place: i32): i32 {
  let length = load<i32>(list, LENGTH);
  if (place < 0 || !length) return 0;
  let low = load<i32>(list, START);
  for (; length > 1; length -= length >> 1) {
    const middle = low + (length >> 1) * 2;
    low = select(middle, low, <i32>load<u16>(middle) <= place);
  }
  return <i32>(<i32>load<u16>(low) === place);
}

export function countList(list: i32, first: i32, second: i32): i32 {
  return load<i32>(list, LENGTH) - countOf(list, first) - countOf(list, second);
}

function bitsOf(list: i32): i32 {
  const set = (list >> 4) & (SETS - 1);
  const bits = BITS + set * SET_BYTES;
  if (load<i32>(OWNERS + set * 4) === list) return bits;
  store<i32>(OWNERS + set * 4, list);
  for (let at = 0; at < load<i32>(SIZES, 4); at += 16) v128.store(bits + at, i32x4.splat(0));
  const start = load<i32>(list, START);
  for (let at = start, end = start + load<i32>(list, LENGTH) * 2; at < end; at += 2) {
    const place = <i32>load<u16>(at);
    store<u8>(bits + (place >> 3), <i32>load<u8>(bits + (place >> 3)) | (1 << (place & 7)));
  }
  return bits;
}

function countIn(list: i32, other: i32, first: i32, second: i32): i32 {
  const bits = bitsOf(other);
  const start = load<i32>(list, START);
  const length = load<i32>(list, LENGTH);
  const step = (length + SAMPLE - 1) / SAMPLE;
  let count = 0;
  for (let at = start; at < start + length * 2; at += step * 2) {
    const place = <i32>load<u16>(at);
    const isWitness = <i32>(place !== first) & <i32>(place !== second);
    count += (<i32>load<u8>(bits + (place >> 3)) >> (place & 7)) & isWitness;
  }
  return count * step;
}

export function countShared(list: i32, other: i32, first: i32, second: i32): i32 {
  const isRarer = load<i32>(list, LENGTH) <= load<i32>(other, LENGTH);
  return countIn(select(list, other, isRarer), select(other, list, isRarer), first, second);
}

export function countTexts(key: i32, first: i32, second: i32): i32 {
  return countList(findList(key), first, second);
}

export function countAmong(key: i32, other: i32, first: i32, second: i32): i32 {
  return countIn(findList(key), findList(other), first, second);
}

export function countTogether(key: i32, other: i32, first: i32, second: i32): i32 {
  return countShared(findList(key), findList(other), first, second);
}
