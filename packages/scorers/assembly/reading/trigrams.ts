// The hashes of `trigramsOf` in `src/spelling.ts`, for a form that has only `PLAIN_LETTERS`.

import { SCRATCH } from "../../../kernels/assembly/words/room";
import {
  LISTED_CHARACTERS,
  ORIGINS,
  PLAIN_LETTERS,
  SPELLINGS,
  TRIGRAM_COUNT,
  TRIGRAMS,
} from "../../../kernels/src/words/layout";
import { Pack } from "./pack";
import { codeAt, nextLetter } from "./utf8";

const BOUNDARY = 32;

export function startsWithDigit(form: i32): bool {
  return <u32>(load<u8>(form) - 0x30) <= 9;
}

function mix(value: u32): u32 {
  const product = value * 0x9e3779b1;
  return product ^ (product >> 15);
}

/** Spells a form in `SCRATCH`, between two boundaries. Returns its length, or else -1. */
function spellPlainly(start: i32, end: i32): i32 {
  let length = 0;
  store<u8>(SCRATCH, BOUNDARY);
  for (let at = start; at < end; at = nextLetter(at)) {
    const code = codeAt(at);
    const letters = code < LISTED_CHARACTERS ? load<u32>(PLAIN_LETTERS + code * 4) : 0;
    if (letters === 0) return -1;
    store<u32>(SCRATCH + 1 + length, letters);
    length += 4 - (clz(letters & 0xffffff) >> 3);
  }
  store<u8>(SCRATCH + 1 + length, BOUNDARY);
  return length;
}

export function listTrigrams(out: i32, entry: i32): i32 {
  const start = load<i32>(ORIGINS + entry * 16);
  const pack = changetype<Pack>(load<i32>(ORIGINS + entry * 16, 8));
  const row = load<i32>(ORIGINS + entry * 16, 12);
  if (pack.firstSpelledRank < 0 || startsWithDigit(start)) return -1;
  if (row >= 0 && row < pack.firstSpelledRank) return 0;
  const length = spellPlainly(start, load<i32>(ORIGINS + entry * 16, 4));
  let count = 0;
  for (let at = SCRATCH; at < SCRATCH + length; at++) {
    const hash = mix(mix(mix(load<u8>(at)) ^ load<u8>(at, 1)) ^ load<u8>(at, 2)) >> 2;
    let isNew = true;
    for (let other = 0; other < count; other++)
      if (load<u32>(out + other * 4) === hash) isNew = false;
    if (isNew) store<u32>(out + count++ * 4, hash);
  }
  return length < 0 ? -1 : count;
}

/** Fills an entry's `SPELLINGS`, if `listTrigrams` can. */
export function spell(entry: i32): bool {
  const first = load<i32>(TRIGRAM_COUNT);
  const hashes = TRIGRAMS + first * 4;
  const count = listTrigrams(hashes, entry);
  if (count < 0) return false;
  let mask: u64 = 0;
  for (let next = hashes; next < hashes + count * 4; next += 4) {
    const hash = load<u32>(next);
    let at = next;
    for (; at > hashes && load<u32>(at - 4) > hash; at -= 4) store<u32>(at, load<u32>(at - 4));
    store<u32>(at, hash);
    mask |= (<u64>1) << hash;
  }
  store<u64>(SPELLINGS + entry * 16, mask);
  store<i32>(SPELLINGS + entry * 16, first, 8);
  store<i32>(SPELLINGS + entry * 16, count, 12);
  store<i32>(TRIGRAM_COUNT, first + count);
  return true;
}
