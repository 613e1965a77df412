import { assertHeapRoom } from "@clsts/errors";
import { createCutter, foldWith, type TextRules, type Token, tokenize } from "@clsts/text";
import { detached, endOfSpelling, joinsWords, tokenBounds } from "@clsts/text/internal";
import type { Annotator } from "../bulk/annotator.js";
import type { Place } from "../bulk/text-store.js";
import type { Word } from "../encoder.js";
import { wordTable } from "../table/word-table.js";
import { ReadText } from "./read-text.js";

/** What an encoder looks words up in. */
export interface Vocabulary {
  readonly language: string;
  readonly rules?: TextRules;
  /** A folded word's place by frequency, or -1. */
  rankOf(form: string): number;
  /** False only if no word starts with these folded letters. */
  mayBegin?(letters: string): boolean;
  /** `vector` is the word's own, if the kernels have worked it out. It is only lent. */
  describe(form: string, vector?: Float32Array): Word;
  /** Opens a quicker way to read, for one round of the word table. */
  openLister?(reader: WordReader): Lister | undefined;
}

export interface Lister {
  /** There is none if the finders' kernels cannot judge its texts. */
  readonly annotator: Annotator | undefined;
  /** Stores a text's tokens, unless it is one that it does not take. */
  read(text: string): Place;
  /** Lets go of the words that the reader has given it. */
  forget(): void;
}

/** The place of a text that no lister took. */
export const NOWHERE = -1;

/** Past this many forms in all, a thread's readers start over. That keeps a stream's memory flat. */
const CACHED_FORMS = 30_000;

/** Each reader's words by form. They are kept here so that those of an idle reader go too. */
let cache = new WeakMap<WordReader, Map<string, Word>>();
let cachedForms = 0;

/** This much is read plainly in each round of the table. It takes as long as readying the kernels. */
const PLAIN_CHARACTERS = 2000;

const CHARACTERS_PER_CHECK = 50_000;

/**
 * Gives one word for all the spellings of a folded form. It is a class because V8 discards code
 * that it optimised for one encoder's closures when it meets the next encoder's.
 */
export class WordReader {
  readonly language: string;
  /** Whether it cuts and folds as `tokenize` and `fold` do. */
  readonly isPlain: boolean;
  /** Whether one word may reach across white space. */
  readonly joinsWords: boolean;
  readonly tokenize: (text: string) => Token[];
  readonly #fold: (spelling: string) => string;
  readonly #cut: ReturnType<typeof createCutter> | undefined;
  #lister: Lister | undefined;
  #round = -1;
  /** How much more is read plainly. */
  #plain = 0;
  #unchecked = 0;

  constructor(readonly vocabulary: Vocabulary) {
    const { language, rules, rankOf, mayBegin } = vocabulary;
    const cut = rules?.cut && createCutter(rules, rankOf, mayBegin);
    this.language = language;
    this.isPlain = !rules;
    this.joinsWords = joinsWords(rules);
    this.tokenize = cut ? (text) => cut(text).map(({ form, ...token }) => token) : tokenize;
    this.#fold = foldWith(rules);
    this.#cut = cut;
  }

  read(text: string): ReadText {
    this.#watchHeap(text);
    wordTable().makeRoom();
    return new ReadText(this, text);
  }

  /** Hears that this much text is about to be read. */
  expect(characters: number): void {
    if (!cache.has(this)) this.#startOver();
    const { round } = wordTable();
    if (this.#round !== round) {
      this.#round = round;
      this.#lister = undefined;
      this.#plain = PLAIN_CHARACTERS;
    }
    if (this.#plain <= 0) return;
    this.#plain -= characters;
    if (this.#plain <= 0) this.#lister = this.vocabulary.openLister?.(this);
  }

  /** The one that gave a text its place, for as long as the table holds that. */
  get lister(): Lister | undefined {
    return this.#lister;
  }

  openLister(): Lister | undefined {
    trimReaders();
    this.expect(PLAIN_CHARACTERS);
    return this.#lister;
  }

  /** Stores the tokens of `wordsOf`, where a lister takes the text. */
  list(text: string): Place {
    this.#watchHeap(text);
    this.expect(text.length);
    return this.#lister?.read(text) ?? NOWHERE;
  }

  /** The word of each of a text's tokens. This defines what `read` gives. */
  wordsOf(text: string): Word[] {
    if (this.#cut) return this.#cut(text).map(({ form }) => this.wordOf(form));
    return this.cut(text).forms.map((form) => this.wordOf(form));
  }

  /** Each token's form, and the start and the end of each in turn. */
  cut(text: string): { forms: string[]; bounds: number[] } {
    if (this.#cut) {
      const tokens = this.#cut(text);
      const bounds: number[] = [];
      for (const { start, end } of tokens) bounds.push(start, end);
      return { forms: tokens.map(({ form }) => form), bounds };
    }
    const bounds = tokenBounds(text);
    const forms = new Array<string>(bounds.length / 2);
    for (let at = 0; at < forms.length; at++) {
      forms[at] = this.#fold(text.slice(bounds[2 * at], endOfSpelling(text, bounds, at)));
    }
    return { forms, bounds };
  }

  wordOf(form: string, vector?: Float32Array): Word {
    const byForm = cache.get(this) ?? this.#startOver();
    let word = byForm.get(form);
    if (!word) {
      const kept = vector ? form : detached(form);
      word = this.vocabulary.describe(kept, vector);
      byForm.set(kept, word);
      cachedForms++;
    }
    return word;
  }

  #startOver(): Map<string, Word> {
    const byForm = new Map<string, Word>();
    cache.set(this, byForm);
    this.#lister?.forget();
    return byForm;
  }

  /** A text takes memory when it is made, and again when it is first used. */
  #watchHeap({ length }: string): void {
    this.#unchecked += length;
    if (this.#unchecked <= CHARACTERS_PER_CHECK) return;
    this.#unchecked = 0;
    assertHeapRoom("The corpus");
  }
}

/** Makes every reader forget its words, if together they have too many. */
export function trimReaders(): void {
  if (cachedForms <= CACHED_FORMS) return;
  cache = new WeakMap();
  cachedForms = 0;
}
