// The words that say what language a text is in. No pack's rules apply yet, so the cuts are coarse.
import { APOSTROPHE, classAt, DIGIT, INVISIBLE, LETTER, MARK } from "../characters.js";
import { isWeighedByCharacter, LATIN, scriptAt } from "./scripts.js";

/** A word in small letters, or in a script that has no capitals. */
export const PLAIN = 0;
/** A word whose capital says little: it starts a sentence, or the whole text is in capitals. */
export const OPENING = 1;
/** A word with a capital inside a sentence, which may be a name from any language. */
export const NAME = 2;

/** Past this length a run of letters is cut, which bounds the work for one word. */
const LONGEST_WORD = 48;
const SPACE = 0x20;
const SMALL_LETTER = /\p{Ll}/u;

/** Steps through a text's words, but those of codes, paths, addresses and placeholders. */
export class WordScanner {
  start = 0;
  end = 0;
  script = LATIN;
  role = PLAIN;
  /** Two hashes that together identify the word's spelling, so that it needs no string. */
  first = 0;
  second = 0;
  #text = "";
  #opensSentence = true;
  #isAllCapitals?: boolean;

  get word(): string {
    return this.#text.slice(this.start, this.end);
  }

  open(text: string): void {
    this.#text = text;
    this.end = 0;
    this.#opensSentence = true;
    this.#isAllCapitals = undefined;
  }

  /** Moves to the next word. False if there is none. */
  next(): boolean {
    const text = this.#text;
    for (let start = this.end; start < text.length; ) {
      const unit = text.charCodeAt(start);
      const script = unit === SPACE ? "" : isAsciiLetter(unit) ? LATIN : scriptAt(text, start);
      if (script === "") {
        this.#opensSentence ||= unit === 0x2e || unit === 0x21 || unit === 0x3f || unit === 0x0a;
        start++;
        continue;
      }
      const end = this.#readWord(start, script);
      const opensSentence = this.#opensSentence;
      this.#opensSentence = false;
      if (unit > 0x7f || !isCode(text, start, end)) {
        this.role = isCapital(unit) ? this.#roleOfCapital(opensSentence) : PLAIN;
        return true;
      }
      start = end;
    }
    return false;
  }

  /** Takes the word at `start`, and gives its end. */
  #readWord(start: number, script: string): number {
    const text = this.#text;
    const isLatin = script === LATIN;
    const isCharacter = !isLatin && isWeighedByCharacter(script);
    const last = isCharacter
      ? endOfCharacter(text, start)
      : Math.min(text.length, start + LONGEST_WORD);
    let first = 0x811c9dc5 | 0;
    let second = 0;
    let end = start;
    for (; end < last; end++) {
      const unit = text.charCodeAt(end);
      const isPlainlyInside = isCharacter || (isLatin && isAsciiLetter(unit));
      if (!isPlainlyInside && (unit === SPACE || !continuesWord(text, end, script))) break;
      first = Math.imul(first ^ unit, 0x9e3779b1);
      second = Math.imul((second << 7) ^ (second >>> 25) ^ unit, 0x85ebca6b);
    }
    this.start = start;
    this.end = end;
    this.script = script;
    this.first = first;
    this.second = second;
    return end;
  }

  #roleOfCapital(opensSentence: boolean): number {
    if (opensSentence) return OPENING;
    this.#isAllCapitals ??= !SMALL_LETTER.test(this.#text);
    return this.#isAllCapitals ? OPENING : NAME;
  }
}

function isAsciiLetter(unit: number): boolean {
  return (unit | 0x20) >= 0x61 && (unit | 0x20) <= 0x7a;
}

function endOfCharacter(text: string, start: number): number {
  const end = start + ((text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1);
  return classAt(text, end) === MARK ? end + 1 : end;
}

function continuesWord(text: string, offset: number, script: string): boolean {
  if (scriptAt(text, offset) === script) return true;
  const kind = classAt(text, offset);
  if (kind === MARK || kind === INVISIBLE) return true;
  return kind === APOSTROPHE && classAt(text, offset + 1) === LETTER;
}

/** As in `A380`, `user_name`, `{count}`, `%s`, `<br>` and `example.com/help`. */
function isCode(text: string, start: number, end: number): boolean {
  const before = start > 0 && text.charCodeAt(start - 1) !== SPACE;
  const after = end < text.length && text.charCodeAt(end) !== SPACE;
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
