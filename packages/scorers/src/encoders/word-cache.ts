import { detached, endOfSpelling, tokenBounds } from "@clsts/text/internal";
import type { Word } from "../encoder.js";

/** Past this many forms the cache starts over, which keeps a stream's memory flat. */
const CACHED_FORMS = 25_000;
const SLOT_BITS = 15;

interface Entry {
  readonly spelling: string;
  readonly word: Word;
}

/**
 * Gives one word for all the spellings of a folded form. It is a class because V8 discards code
 * that it optimised for one encoder's closures when it meets the next encoder's.
 */
export class WordCache {
  readonly #describe: (form: string) => Word;
  readonly #fold: (spelling: string) => string;
  readonly #byForm = new Map<string, Word>();
  /** The last spelling to hash to each slot. Unlike a map, it is searched with no new string. */
  readonly #recent = new Array<Entry | undefined>(2 ** SLOT_BITS).fill(undefined);

  constructor(describe: (form: string) => Word, fold: (spelling: string) => string) {
    this.#describe = describe;
    this.#fold = fold;
  }

  /** The word of each of a text's tokens. */
  wordsOf(text: string): Word[] {
    const bounds = tokenBounds(text);
    const words = new Array<Word>(bounds.length / 2);
    for (let at = 0; at < words.length; at++) {
      const start = bounds[2 * at];
      const end = endOfSpelling(text, bounds, at);
      const slot = slotOf(text, start, end);
      let entry = this.#recent[slot];
      if (entry === undefined || !isSpelledAt(entry.spelling, text, start, end)) {
        const spelling = detached(text.slice(start, end));
        entry = { spelling, word: this.wordOf(this.#fold(spelling)) };
        this.#recent[slot] = entry;
      }
      words[at] = entry.word;
    }
    return words;
  }

  wordOf(form: string): Word {
    let word = this.#byForm.get(form);
    if (!word) {
      word = this.#describe(form);
      this.#byForm.set(form, word);
    }
    return word;
  }

  /** Forgets every word if there are too many. */
  trim(): void {
    if (this.#byForm.size <= CACHED_FORMS) return;
    this.#byForm.clear();
    this.#recent.fill(undefined);
  }
}

function slotOf(text: string, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
  return hash >>> (32 - SLOT_BITS);
}

function isSpelledAt(spelling: string, text: string, start: number, end: number): boolean {
  if (spelling.length !== end - start) return false;
  for (let at = start; at < end; at++) {
    if (text.charCodeAt(at) !== spelling.charCodeAt(at - start)) return false;
  }
  return true;
}
