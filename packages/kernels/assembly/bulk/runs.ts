import {
  ENTRY_COUNT,
  FORM,
  LETTERS,
  LISTED_CHARACTERS,
  MOST_RECORD_BYTES,
  MOST_RECORDS,
  MOST_TRIGRAMS,
  NEW_RUN,
  READ,
  RECORD_BYTES,
  RECORD_COUNT,
  RUN_BYTES,
  SCRATCH,
  TEXT,
  TRIGRAM_COUNT,
} from "../../src/words/layout";
import { entryOfForm } from "./entries";
import { Pack } from "./pack";
import { addRecord, findRecord, HEADER, hashOf, recordIn, slotAt } from "./records";
import { codeAt, nextLetter, unitsBetween } from "./utf8";

const PARTS_WORDS = 1;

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

/**
 * Touches the slots and records of a text's first runs. With no branch between these loads, the
 * processor fetches them all from memory at once.
 */
function prefetch(reader: i32, last: i32): void {
  let next = SCRATCH;
  for (let start = TEXT; start < last && next < SCRATCH + 256; next += 4) {
    const end = inline.always(endOfRun(start, last));
    store<i32>(next, slotAt(inline.always(hashOf(reader, start, end))));
    start = end + 1;
  }
  for (let at = SCRATCH; at < next; at += 4)
    store<i32>(at, load<i32>(recordIn(load<u32>(load<i32>(at)))));
}

function isFull(mostEntries: i32): bool {
  return (
    load<i32>(ENTRY_COUNT) >= mostEntries ||
    load<i32>(TRIGRAM_COUNT) >= MOST_TRIGRAMS ||
    load<i32>(RECORD_COUNT) >= MOST_RECORDS ||
    load<i32>(RECORD_BYTES) >= MOST_RECORD_BYTES
  );
}

/** Cuts a run that has only the characters of `LETTERS`. Returns its number of words, or else -1. */
function cutPlainRun(out: i32, pack: Pack, start: i32, end: i32): i32 {
  let count = 0;
  let length = 0;
  for (let at = start; at <= end; at = nextLetter(at)) {
    const code = codeAt(at);
    const listed = code < LISTED_CHARACTERS ? <i32>load<u16>(LETTERS + code * 2) : 0;
    const letter = at === end ? PARTS_WORDS : listed;
    if (letter === 0) return -1;
    if (letter >= 0x80) {
      store<u8>(FORM + length++, 0xc0 | (letter >> 6));
      store<u8>(FORM + length++, 0x80 | (letter & 0x3f));
    } else if (letter !== PARTS_WORDS) {
      store<u8>(FORM + length++, letter);
    } else if (length > 0) {
      store<u16>(out + count++ * 2, entryOfForm(pack, length));
      length = 0;
    }
  }
  return count;
}

function remember(reader: i32, start: i32, end: i32, first: i32, count: i32): void {
  const entries = addRecord(reader, start, end, count);
  for (let at: i32 = 0; at < count; at++) {
    store<u16>(entries + at * 2, load<u16>(READ + (first + at) * 2));
  }
}

/** Writes the entries of a record from `READ[first]` on, and counts them. */
function recall(record: i32, first: i32): i32 {
  const entries = record + HEADER + load<u8>(record, 4);
  const count = <i32>load<u8>(record, 5);
  let at: i32 = 0;
  do {
    store<u64>(READ + (first + at) * 2, load<u64>(entries + at * 2));
    at += 4;
  } while (at < count);
  return count;
}

export function readRuns(reader: i32, pack: Pack, most: i32, length: i32, before: i32): i32 {
  const from = TEXT + load<i32>(NEW_RUN, 4);
  const last = TEXT + length;
  if (from === TEXT) prefetch(reader, last);
  let count = before;
  for (let start = from; start < last; start++) {
    if (load<u8>(start) <= 0x20) continue;
    const end = inline.always(endOfRun(start, last));
    let own = -1;
    if (end - start <= RUN_BYTES) {
      const hash = inline.always(hashOf(reader, start, end));
      const record = inline.always(findRecord(reader, start, end, hash));
      if (record !== 0) own = inline.always(recall(record, count));
      else if (changetype<i32>(pack) !== 0 && !isFull(most)) {
        own = cutPlainRun(READ + count * 2, pack, start, end);
        if (own >= 0) remember(reader, start, end, count, own);
      }
    }
    if (own < 0) {
      const first = load<i32>(NEW_RUN, 12) + unitsBetween(from, start);
      v128.store(NEW_RUN, i32x4(start - TEXT, end - TEXT, first, first + unitsBetween(start, end)));
      return count;
    }
    count += own;
    start = end;
  }
  store<i32>(NEW_RUN, length);
  return count;
}

export function rememberRun(reader: i32, first: i32, count: i32): void {
  remember(reader, TEXT + load<i32>(NEW_RUN), TEXT + load<i32>(NEW_RUN, 4), first, count);
}
