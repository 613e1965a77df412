// The forms of entries that a kernel made. Each letter is one unit of UTF-16.
import { ORIGINS } from "../../../kernels/src/words/layout";
import { codeAt, nextLetter, unitsBetween } from "../reading/utf8";

export function startOfForm(entry: i32): i32 {
  return load<i32>(ORIGINS + entry * 16);
}

export function endOfForm(entry: i32): i32 {
  return load<i32>(ORIGINS + entry * 16, 4);
}

export function countLetters(entry: i32): i32 {
  return unitsBetween(startOfForm(entry), endOfForm(entry));
}

/** Writes them as uint16s, and counts them. */
export function writeLetters(out: i32, entry: i32): i32 {
  let count = 0;
  for (let at = startOfForm(entry), end = endOfForm(entry); at < end; at = nextLetter(at))
    store<u16>(out + count++ * 2, codeAt(at));
  return count;
}

/** Whether two forms are the same when both are cut to this many letters. */
export function startAlike(first: i32, second: i32, letters: i32): bool {
  let here = startOfForm(first);
  let there = startOfForm(second);
  for (let count = 0; count < letters; count++) {
    const isOver = here === endOfForm(first);
    if (isOver !== (there === endOfForm(second))) return false;
    if (isOver) break;
    if (codeAt(here) !== codeAt(there)) return false;
    here = nextLetter(here);
    there = nextLetter(there);
  }
  return true;
}

export function haveOneForm(first: i32, second: i32): bool {
  return startAlike(first, second, i32.MAX_VALUE);
}
