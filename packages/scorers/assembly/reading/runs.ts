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

/** The bytes that are cut into runs at a time. */
const STRETCH = 256;
/** Three int32s for each run: its end, its hash, and the start of a record, which is loaded only to fetch it early. */
const RUNS = SCRATCH + 4096; // Learning a word takes the bytes before.

/** A bit for each of sixteen bytes that ends a run: white space that follows no digit. */
function endsAt(at: i32): u64 {
  const isSpace = i8x16.le_u(v128.load(at), i8x16.splat(0x20));
  const before = i8x16.sub(v128.load(at - 1), i8x16.splat(0x30));
  return i8x16.bitmask(v128.andnot(isSpace, i8x16.le_u(before, i8x16.splat(9))));
}

/** Lists the runs that end in one stretch of a text, empty ones too, and returns where the list ends. */
function listRuns(from: i32, last: i32): i32 {
  let run = RUNS;
  for (let at = from; at <= last && at < from + STRETCH; at += 64) {
    let ends = inline.always(endsAt(at)) | (inline.always(endsAt(at + 16)) << 16);
    ends |= (inline.always(endsAt(at + 32)) << 32) | (inline.always(endsAt(at + 48)) << 48);
    const final = (<u64>1) << (last - at);
    if (last - at < 64) ends = (ends & (final - 1)) | final;
    for (; ends; ends &= ends - 1, run += 12) store<i32>(run, at + <i32>ctz(ends));
  }
  return run;
}

/**
 * Hashes the listed runs, and touches their slots and records. No run waits for the one before it, so
 * the processor fetches them all from memory at once.
 */
function hashRuns(reader: i32, first: i32, endOfList: i32): void {
  for (let run = RUNS, start = first; run < endOfList; run += 12) {
    store<u32>(run, inline.always(hashOf(reader, start, load<i32>(run))), 4);
    start = load<i32>(run) + 1;
  }
  for (let run = RUNS; run < endOfList; run += 12)
    store<i32>(run, load<i32>(recordIn(load<u32>(slotAt(load<u32>(run, 4))))), 8);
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

/** Leaves a run to JavaScript. */
function stopAt(from: i32, start: i32, end: i32): bool {
  const units = load<i32>(NEW_RUN, 8) + unitsBetween(from, start);
  v128.store(NEW_RUN, i32x4(start - TEXT, end - TEXT, units, units + unitsBetween(start, end)));
  return false;
}

export function readText(text: Text, reader: i32, pack: Pack, most: i32, length: i32): bool {
  v128.store(changetype<i32>(text), i32x4.splat(0));
  text.percentSigns = 0;
  v128.store(NEW_RUN, i32x4.splat(0));
  return readOn(text, reader, pack, most, length);
}

export function readOn(text: Text, reader: i32, pack: Pack, most: i32, length: i32): bool {
  const from = TEXT + load<i32>(NEW_RUN);
  const last = TEXT + length;
  let out = text.tokens + text.count * 4;
  for (let stretch = from, start = from; stretch <= last; stretch += STRETCH) {
    const endOfList = listRuns(stretch, last);
    hashRuns(reader, start, endOfList);
    for (let run = RUNS; run < endOfList; run += 12) {
      const end = load<i32>(run);
      if (end > start) {
        let record = inline.always(findRecord(reader, start, end, load<u32>(run, 4)));
        if (
          record === 0 &&
          end - start <= RUN_BYTES &&
          changetype<i32>(pack) !== 0 &&
          !isFull(most)
        )
          record = learnPlainRun(out + 4, reader, pack, start, end);
        if (record === 0) {
          text.count = (out - text.tokens) / 4;
          return stopAt(from, start, end);
        }
        out = inline.always(recall(text, out, record));
      }
      const isHyphen = end > start && (load<u32>(end - 2) & 0xffffff) === SPACED_HYPHEN;
      if (isHyphen || load<u8>(end) === LINE_FEED) addPause(out, ENDS_CLAUSE);
      start = end + 1;
    }
  }
  addPause(out, ENDS_CLAUSE);
  text.count = (out - text.tokens) / 4;
  text.knownCount = countKnown(text);
  return true;
}

export function rememberRun(reader: i32, tokens: i32, count: i32, lead: i32): void {
  remember(reader, TEXT + load<i32>(NEW_RUN), TEXT + load<i32>(NEW_RUN, 4), tokens, count, lead);
}
