import { SCRATCH } from "../../../kernels/assembly/words/room";
import {
  DONE,
  ENTRY_COUNT,
  FORM,
  IS_KNOWN,
  LETTERS,
  LISTED_CHARACTERS,
  MOST_RECORD_BYTES,
  MOST_RECORDS,
  MOST_TRIGRAMS,
  NEW_RUN,
  RECORD_BYTES,
  RECORD_COUNT,
  RUN_BYTES,
  TEXT,
  TRIGRAM_COUNT,
} from "../../../kernels/src/words/layout";
import { ENDS_CLAUSE, ENDS_QUESTION, HAS_PERCENT_SIGN, PAUSE_SHIFT } from "../../src/bulk/formats";
import { Text } from "../text";
import { entryOfForm } from "./entries";
import { Pack } from "./pack";
import { addRecord, findRecord, HEADER, hashOf, recordIn, slotAt } from "./records";
import { codeAt, nextLetter, unitsBetween } from "./utf8";

const PARTS_WORDS = 1;
const FIRST_LETTER = 0x20;
const LINE_FEED = 0x0a;
/** " - ", which is the one pause that reaches across runs. */
const SPACED_HYPHEN = 0x202d20;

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

/**
 * Cuts a run that has only the characters of `LETTERS`, and remembers it. The cell before `out` is
 * for its lead. Returns its record, or else 0.
 */
function learnPlainRun(out: i32, reader: i32, pack: Pack, start: i32, end: i32): i32 {
  let last = out - 4;
  let length = 0;
  store<i32>(last, 0);
  for (let at = start; at <= end; at = nextLetter(at)) {
    const code = codeAt(at);
    const listed = code < LISTED_CHARACTERS ? <i32>load<u16>(LETTERS + code * 2) : 0;
    const letter = at === end ? PARTS_WORDS : listed;
    if (letter === 0) return 0;
    if (letter >= 0x80) {
      store<u8>(FORM + length++, 0xc0 | (letter >> 6));
      store<u8>(FORM + length++, 0x80 | (letter & 0x3f));
    } else if (letter >= FIRST_LETTER) {
      store<u8>(FORM + length++, letter);
    } else {
      if (length > 0) {
        last += 4;
        store<i32>(last, entryOfForm(pack, length));
      }
      length = 0;
      store<i32>(last, load<i32>(last) | ((letter >> 1) << PAUSE_SHIFT));
    }
  }
  return remember(reader, start, end, out, (last + 4 - out) / 4, load<i32>(out - 4) >> PAUSE_SHIFT);
}

function remember(reader: i32, start: i32, end: i32, tokens: i32, count: i32, lead: i32): i32 {
  const own = addRecord(reader, start, end, count, lead);
  for (let at: i32 = 0; at < count * 4; at += 4) store<i32>(own + at, load<i32>(tokens + at));
  return own - (end - start) - HEADER;
}

/** Adds the tokens of a record to those of a text, which end at `out`. Returns their new end. */
function recall(text: Text, out: i32, record: i32): i32 {
  const tokens = record + HEADER + load<u8>(record, 4);
  const bytes = <i32>load<u8>(record, 5) * 4;
  const lead = <i32>load<u8>(record, 6);
  if (lead) {
    addPause(out, (lead << PAUSE_SHIFT) & (ENDS_CLAUSE | ENDS_QUESTION));
    text.flags |= lead;
    text.percentSigns += i32((lead & HAS_PERCENT_SIGN) !== 0);
  }
  let at: i32 = 0;
  do {
    v128.store(out + at, v128.load(tokens + at));
    at += 16;
  } while (at < bytes);
  return out + bytes;
}

function addPause(endOfTokens: i32, pause: i32): void {
  store<i32>(endOfTokens - 4, load<i32>(endOfTokens - 4) | pause);
}

function countKnown(text: Text): i32 {
  let known = 0;
  for (let at = 0; at < text.count; at++) known += load<u8>(DONE + text.entryAt(at)) & IS_KNOWN;
  return known / IS_KNOWN;
}

export function readText(text: Text, reader: i32, pack: Pack, most: i32, length: i32): bool {
  v128.store(changetype<i32>(text), i32x4.splat(0));
  text.percentSigns = 0;
  v128.store(NEW_RUN, i32x4.splat(0));
  prefetch(reader, TEXT + length);
  return readOn(text, reader, pack, most, length);
}

export function readOn(text: Text, reader: i32, pack: Pack, most: i32, length: i32): bool {
  const from = TEXT + load<i32>(NEW_RUN);
  const last = TEXT + length;
  let out = text.tokens + text.count * 4;
  for (let start = from; start < last; ) {
    const first = load<u8>(start);
    if (first <= 0x20) {
      if (first === LINE_FEED) addPause(out, ENDS_CLAUSE);
      start++;
      continue;
    }
    const end = inline.always(endOfRun(start, last));
    let record = 0;
    if (end - start <= RUN_BYTES) {
      const hash = inline.always(hashOf(reader, start, end));
      record = inline.always(findRecord(reader, start, end, hash));
      if (record === 0 && changetype<i32>(pack) !== 0 && !isFull(most))
        record = learnPlainRun(out + 4, reader, pack, start, end);
    }
    if (record === 0) {
      const units = load<i32>(NEW_RUN, 8) + unitsBetween(from, start);
      v128.store(NEW_RUN, i32x4(start - TEXT, end - TEXT, units, units + unitsBetween(start, end)));
      text.count = (out - text.tokens) / 4;
      return false;
    }
    out = inline.always(recall(text, out, record));
    if ((load<u32>(end - 2) & 0xffffff) === SPACED_HYPHEN) addPause(out, ENDS_CLAUSE);
    start = end + i32(load<u8>(end) === 0x20);
  }
  addPause(out, ENDS_CLAUSE);
  text.count = (out - text.tokens) / 4;
  text.knownCount = countKnown(text);
  return true;
}

export function rememberRun(reader: i32, tokens: i32, count: i32, lead: i32): void {
  remember(reader, TEXT + load<i32>(NEW_RUN), TEXT + load<i32>(NEW_RUN, 4), tokens, count, lead);
}
