// Cuts a word into the parts of a number: einundzwanzig into 1, "and", 20.
import { foldOfLanguage, memoize } from "@clsts/text/internal";
import { NUMBER_WORDS, SHARED_WORDS } from "./number-words.js";

/** A number word, or a part of one. */
export interface Morpheme {
  readonly role: "addend" | "multiplier" | "teen" | "joiner" | "decoy";
  readonly value: number;
  /** On its own it is often another word, as "a" or "second". */
  readonly isDoubtful: boolean;
  readonly takesAnyEnding: boolean;
}

type Meaning = Pick<Morpheme, "role" | "value">;

const LABELS: Readonly<Record<string, Meaning>> = {
  x10: { role: "multiplier", value: 10 },
  "+10": { role: "teen", value: 10 },
  "&": { role: "joiner", value: 0 },
  "!": { role: "decoy", value: 0 },
};
const TELLING_LETTERS = 3;
const LONGEST_ENDING = 6;
/** Enough for 999,999 in one German word, and it keeps the search short whatever the letters. */
const MOST_MORPHEMES = 12;

/** The number words of one language. */
export class Lexicon {
  /** Whether the language has a list of its own. */
  readonly isListed: boolean;
  readonly fold: (spelling: string) => string;
  /** Every start of a spelling is a key, so that a search knows when to stop. */
  readonly #morphemes = new Map<string, Morpheme | null>();
  readonly #endings = new Set([""]);

  constructor(readonly language: string) {
    this.isListed = Object.hasOwn(NUMBER_WORDS, language);
    this.fold = foldOfLanguage(language);
    this.#read(SHARED_WORDS);
    if (this.isListed) this.#read(NUMBER_WORDS[language]);
  }

  /** The parts of a word, or none if it is no number. */
  cut(spelling: string): readonly Morpheme[] {
    return this.#cut(this.fold(spelling), 0, MOST_MORPHEMES) ?? [];
  }

  /** False for most folded words that are no number, by their first letters alone. */
  mayStart(form: string): boolean {
    for (let end = 1; end <= Math.min(form.length, TELLING_LETTERS); end++) {
      const morpheme = this.#morphemes.get(form.slice(0, end));
      if (morpheme !== null) return morpheme !== undefined;
    }
    return true;
  }

  /** As {@link cut}, for words that come again. */
  readonly morphemesOf = memoize((spelling) => this.cut(spelling));

  /** The morphemes that start at an offset, with their ends, longest first. */
  startingAt(text: string, start: number): [morpheme: Morpheme, end: number][] {
    const found: [Morpheme, number][] = [];
    for (let end = start + 1; end <= text.length; end++) {
      const morpheme = this.#morphemes.get(text.slice(start, end));
      if (morpheme === undefined) break;
      if (morpheme) found.unshift([morpheme, end]);
    }
    return found;
  }

  #cut(word: string, start: number, most: number): Morpheme[] | undefined {
    if (most === 0) return undefined;
    for (const [morpheme, end] of this.startingAt(word, start)) {
      const isJoiner = morpheme.role === "joiner";
      if (end === word.length) return isJoiner && start > 0 ? undefined : [morpheme];
      if (morpheme.role === "decoy") continue;
      // The abbreviation of a scale is a word of its own.
      if (morpheme.isDoubtful && morpheme.value >= 1e3 && !morpheme.takesAnyEnding) continue;
      const rest = this.#cut(word, end, most - 1);
      if (rest && rest[0].role !== "decoy") return [morpheme, ...rest];
      const isEnding = morpheme.takesAnyEnding
        ? word.length - end <= LONGEST_ENDING
        : this.#endings.has(word.slice(end));
      if (isEnding && !isJoiner) return [morpheme];
    }
    return undefined;
  }

  #read(list: string): void {
    let value = 0;
    for (const entry of list.split(" ")) {
      const [spellings, label] = entry.split("=").reverse();
      if (label === undefined) value += value < 20 ? 1 : value < 100 ? 10 : 100;
      else if (/^\d/.test(label)) value = Number(label);
      const role = Number.isInteger(Math.log10(value)) && value > 10 ? "multiplier" : "addend";
      for (const spelling of spellings.split("/")) {
        if (label === "~") this.#endings.add(this.fold(spelling));
        else this.#add(spelling, LABELS[label] ?? { role, value });
      }
    }
  }

  #add(spelling: string, { role, value }: Meaning): void {
    const key = this.fold(spelling.replace(/^\?|-$/g, ""));
    for (let end = 1; end < key.length; end++) {
      const start = key.slice(0, end);
      if (!this.#morphemes.has(start)) this.#morphemes.set(start, null);
    }
    const [isDoubtful, takesAnyEnding] = [spelling.startsWith("?"), spelling.endsWith("-")];
    this.#morphemes.set(key, { role, value, isDoubtful, takesAnyEnding });
  }
}

const lexicons = new Map<string, Lexicon>();

/** The lexicon of a tag's language. Without a list of its own, it knows only the shared words. */
export function lexiconOf(tag: string | null | undefined): Lexicon {
  const key = tag ?? "und";
  let lexicon = lexicons.get(key);
  if (!lexicon) {
    const language = key.toLowerCase().split(/[-_]/)[0];
    lexicon = language === key ? new Lexicon(language) : lexiconOf(language);
    lexicons.set(key, lexicon);
  }
  return lexicon;
}
