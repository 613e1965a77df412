// The words that say what language a text is in. No pack's rules apply yet, so the cuts are coarse.
import { APOSTROPHE, classAt, DIGIT, INVISIBLE, LETTER, MARK } from "../characters.js";
import { isWeighedByCharacter, scriptAt } from "./scripts.js";

/** A word in small letters, or in a script that has no capitals. */
export const PLAIN = 0;
/** A word whose capital says little: it starts a sentence, or the whole text is in capitals. */
export const OPENING = 1;
/** A word with a capital inside a sentence, which may be a name from any language. */
export const NAME = 2;

/** Past this length a run of letters is cut, which bounds the work for one word. */
const LONGEST_WORD = 48;

/** Takes the words of a text, and returns false when it has had enough. */
export interface WordSink {
  add(text: string, start: number, end: number, script: string, role: number): boolean;
}

/** Gives `sink` each word but those of codes, paths, addresses and placeholders. */
export function scanWords(text: string, sink: WordSink): void {
  let opensSentence = true;
  let isAllCapitals: boolean | undefined;
  for (let start = 0; start < text.length; ) {
    const unit = text.charCodeAt(start);
    const script = unit === 0x20 ? "" : scriptAt(text, start);
    if (script === "") {
      if (unit === 0x2e || unit === 0x21 || unit === 0x3f || unit === 0x0a) opensSentence = true;
      start++;
      continue;
    }
    const end = endOfWord(text, start, script);
    if (unit > 0x7f || !isCode(text, start, end)) {
      let role = PLAIN;
      if (isCapital(unit)) {
        isAllCapitals ??= !/\p{Ll}/u.test(text);
        role = opensSentence || isAllCapitals ? OPENING : NAME;
      }
      if (!sink.add(text, start, end, script, role)) return;
    }
    opensSentence = false;
    start = end;
  }
}

function endOfWord(text: string, start: number, script: string): number {
  if (isWeighedByCharacter(script)) {
    const end = start + ((text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1);
    return classAt(text, end) === MARK ? end + 1 : end;
  }
  const last = Math.min(text.length, start + LONGEST_WORD);
  let end = start + 1;
  while (end < last && (scriptAt(text, end) === script || joinsLetters(text, end))) end++;
  return end;
}

function joinsLetters(text: string, offset: number): boolean {
  const kind = classAt(text, offset);
  if (kind === MARK || kind === INVISIBLE) return true;
  return kind === APOSTROPHE && classAt(text, offset + 1) === LETTER;
}

/** As in `A380`, `user_name`, `{count}`, `%s`, `<br>` and `example.com/help`. */
function isCode(text: string, start: number, end: number): boolean {
  const before = start > 0 && text.charCodeAt(start - 1) !== 0x20;
  const after = end < text.length && text.charCodeAt(end) !== 0x20;
  return (
    (before && ("%$&#{<".includes(text[start - 1]) || joinsCode(text, start - 1, start - 2))) ||
    (after && joinsCode(text, end, end + 1))
  );
}

function joinsCode(text: string, offset: number, beyond: number): boolean {
  if (classAt(text, offset) === DIGIT || "_/\\@=".includes(text[offset])) return true;
  return text[offset] === "." && beyond >= 0 && classAt(text, beyond) === LETTER;
}

function isCapital(unit: number): boolean {
  if (unit < 0x80) return unit <= 0x5a;
  const letter = String.fromCharCode(unit);
  return letter !== letter.toLowerCase();
}
