// Lists what the finders need to know of words and texts, and only JavaScript can tell them.
import { LEARNED, LINES, LISTS, MARKS, MEASURES } from "../../../kernels/src/words/layout";
import {
  ENDS_CLAUSE,
  ENDS_QUESTION,
  HAS_GRAMMAR,
  IS_MARKED,
  IS_SURVEYED,
  LINED,
  NEEDS_TWIN,
  SUSPECTS,
  UNMARKED,
  UNMEASURED,
} from "../../src/bulk/formats";
import { DOUBTFUL, NEGATOR, NUMERAL } from "../../src/differences/mark-bits";
import { Text } from "../text";
import { Chunk, chunkAt } from "./chunk";
import { endOfForm, startOfForm } from "./forms";
import { marksOf } from "./side";

const LONGEST_TEXT = 128;
const LINE_FEED = 0x0a;
const SPACE = 0x20;
/** " ," and " ¿". */
const END_OF_CLAUSE = 0x2c20;
const END_OF_QUESTION = 0xbfc220;

function clear(list: i32): void {
  store<i32>(LISTS + list * 4, 0);
}

function add(list: i32, item: i32): void {
  const count = load<i32>(LISTS + list * 4) + 1;
  store<i32>(LISTS + list * 4, count);
  store<i32>(LISTS + (list + count) * 4, item);
}

/** Returns where it ends. */
function writeForm(out: i32, entry: i32): i32 {
  const start = startOfForm(entry);
  const length = endOfForm(entry) - start;
  for (let at = 0; at < length; at += 16) v128.store(out + at, v128.load(start + at));
  return out + length;
}

function textAt(chunk: Chunk, at: i32, side: i32): Text {
  return side === 0 ? chunk.slotAt(at).source : chunk.slotAt(at).target;
}

function isNew(text: Text): bool {
  return changetype<i32>(text) !== 0 && !(text.flags & (IS_SURVEYED | NEEDS_TWIN));
}

export function markTexts(index: i32, side: i32): i32 {
  const chunk = chunkAt(index);
  let out = LINES;
  clear(UNMARKED);
  for (let at = 0; at < chunk.count; at++) {
    const text = textAt(chunk, at, side);
    if (!isNew(text)) continue;
    if (text.count === 0 || text.count > LONGEST_TEXT) text.flags |= NEEDS_TWIN;
    else out = markText(out, text);
  }
  return out - LINES;
}

/** Returns where the forms of its new words end. */
function markText(start: i32, text: Text): i32 {
  let out = start;
  let all = 0;
  for (let at = 0; at < text.count; at++) {
    const entry = text.entryAt(at);
    all |= marksOf(entry);
    if (marksOf(entry)) continue;
    add(UNMARKED, entry);
    store<i32>(MARKS + entry * 4, IS_MARKED);
    store<u8>(LEARNED + entry, 0);
    store<u8>(MEASURES + entry, 0);
    out = writeForm(out, entry);
    store<u8>(out++, LINE_FEED);
  }
  text.marks = all;
  return out;
}

export function surveyTexts(index: i32, side: i32, flags: i32, suspect: i32): i32 {
  const chunk = chunkAt(index);
  let out = LINES;
  clear(SUSPECTS);
  clear(LINED);
  clear(UNMEASURED);
  for (let at = 0; at < chunk.count; at++) {
    const text = textAt(chunk, at, side);
    if (!isNew(text)) continue;
    text.flags |= IS_SURVEYED | flags;
    if (text.marks & NUMERAL) listUnmeasured(text);
    if (text.marks & suspect) add(SUSPECTS, changetype<i32>(text));
    else if (text.marks & NEGATOR && flags & HAS_GRAMMAR) {
      add(LINED, changetype<i32>(text));
      out = writeLine(out, text);
    }
  }
  return out - LINES;
}

/** The words from one before a numeral to two after it. */
function listUnmeasured(text: Text): void {
  for (let at = 0, reach = -1; at < text.count; at++) {
    const entry = text.entryAt(at);
    const isNear = at <= reach || (at + 1 < text.count && marksOf(text.entryAt(at + 1)) & NUMERAL);
    if (isNear && load<u8>(MEASURES + entry) === 0) add(UNMEASURED, entry);
    if (marksOf(entry) & (NUMERAL | DOUBTFUL)) reach = at + 2;
  }
}

/** The line that `Grammar.idiomsIn` would make. */
function writeLine(start: i32, text: Text): i32 {
  let out = start;
  for (let at = 0; at < text.count; at++) {
    const token = text.tokenAt(at);
    store<u8>(out, SPACE);
    out = writeForm(out + 1, text.entryAt(at));
    store<u32>(out, token & ENDS_QUESTION ? END_OF_QUESTION : END_OF_CLAUSE);
    out += token & ENDS_QUESTION ? 3 : token & ENDS_CLAUSE ? 2 : 0;
  }
  // The comma keeps a pattern from looking on into the next line.
  store<u32>(out, END_OF_CLAUSE | (LINE_FEED << 16));
  return out + 3;
}
