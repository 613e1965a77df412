import { createCutter, foldWith, type TextRules, type Token, tokenize } from "@clsts/text";
import { detached, endOfSpelling, joinsWords, tokenBounds } from "@clsts/text/internal";
import type { EncodedText, Word } from "../encoder.js";
import { LazyText } from "../lazy-text.js";
import { type RunReader, readRuns } from "../table/read-runs.js";
import { IS_KNOWN, wordTable } from "../table/word-table.js";

/** What an encoder looks words up in. */
export interface Vocabulary {
  readonly language: string;
  readonly rules?: TextRules;
  /** A folded word's place by frequency, or -1. */
  rankOf(form: string): number;
  /** False only if no word starts with these folded letters. */
  mayBegin?(letters: string): boolean;
  describe(form: string): Word;
}

/** Past this many forms a reader starts over, which keeps a stream's memory flat. */
const CACHED_FORMS = 25_000;

let readers = 0;

/**
 * Gives one word for all the spellings of a folded form. It is a class because V8 discards code
 * that it optimised for one encoder's closures when it meets the next encoder's.
 */
export class WordReader implements RunReader {
  number = ++readers;
  readonly #byForm = new Map<string, Word>();
  readonly #fold: (spelling: string) => string;
  readonly #cut: ReturnType<typeof createCutter> | undefined;
  readonly #tokenize: (text: string) => Token[];
  readonly #readsRuns: boolean;

  constructor(private readonly vocabulary: Vocabulary) {
    const { rules, rankOf, mayBegin } = vocabulary;
    const cut = rules?.cut && createCutter(rules, rankOf, mayBegin);
    this.#fold = foldWith(rules);
    this.#cut = cut;
    this.#tokenize = cut ? (text) => cut(text).map(({ form, ...token }) => token) : tokenize;
    this.#readsRuns = !joinsWords(rules);
  }

  read(text: string): EncodedText {
    const { language } = this.vocabulary;
    const table = wordTable();
    table.makeRoom();
    const entries = this.#readsRuns ? readRuns(table, text, this) : undefined;
    if (!entries) return new LazyText(this.wordsOf(text), this.#tokenize, text, language);
    const words = new Array<Word>(entries.length);
    let known = 0;
    for (let at = 0; at < entries.length; at++) {
      words[at] = table.words[entries[at]];
      known += (table.done[entries[at]] & IS_KNOWN) / IS_KNOWN;
    }
    const encoded = new LazyText(words, this.#tokenize, text, language, known);
    encoded.setEntries(entries, table.round);
    return encoded;
  }

  /** The word of each of a text's tokens. This defines what `read` gives. */
  wordsOf(text: string): Word[] {
    if (this.#cut) return this.#cut(text).map(({ form }) => this.#wordOf(form));
    const bounds = tokenBounds(text);
    const words = new Array<Word>(bounds.length / 2);
    for (let at = 0; at < words.length; at++) {
      const spelling = text.slice(bounds[2 * at], endOfSpelling(text, bounds, at));
      words[at] = this.#wordOf(this.#fold(spelling));
    }
    return words;
  }

  /** Forgets every word if there are too many. */
  trim(): void {
    if (this.#byForm.size <= CACHED_FORMS) return;
    this.#byForm.clear();
    this.number = ++readers;
  }

  #wordOf(form: string): Word {
    let word = this.#byForm.get(form);
    if (!word) {
      const kept = detached(form);
      word = this.vocabulary.describe(kept);
      this.#byForm.set(kept, word);
    }
    return word;
  }
}
