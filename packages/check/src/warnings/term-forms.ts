// Finds a glossary's terms in a text, inflected or not, with no dictionary of the language.
import { foldLoosely, type Token, tokenize } from "@clsts/text";

const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]/u;
const ENGLISH_ENDING = /^(?:e?s|e?d|.?ing|.ed|ie[sd])$/;
const LONGEST_ENDING = 3;
/** An inflected word keeps at least this many letters. */
const SHORTEST_STEM = 3;
/** German and Dutch verbs part from these: "lade … herunter", "heruntergeladen". */
const PARTICLE =
  /^(herunter|hinzu|zuruck|hoch|auf|aus|ein|vor|ab|an|zu|aan|uit|toe|op|af|in)(?=.{3,}en$)/;
const ARABIC_ARTICLE = /^ال(?=...)/;
/** Hebrew and Arabic inflect by changing these: the vowel marks, and the letters that stand for vowels. */
const SEMITIC_VOWEL =
  /[\u0591-\u05c7\u064b-\u0652]|[\u05d5\u05d9\u0622\u0623\u0625\u0627\u0648\u064a]/g;
/** Each is just before its usual form in Unicode. */
const HEBREW_FINAL = /[ךםןףץ]/g;

export interface Occurrence<Value> extends Token {
  readonly values: Value[];
}

/** Finds terms strictly, since a term that is seen where it is not makes a false warning. */
export class TermFinder<Value> {
  readonly #language: string;
  readonly #byStart = new Map<string, { words: string[]; value: Value }[]>();
  readonly #unspaced: { text: string; value: Value }[] = [];

  constructor(language: string, terms: Iterable<readonly [text: string, value: Value]>) {
    this.#language = language;
    for (const [text, value] of terms) {
      const words = wordsOf(text);
      if (UNSPACED.test(text)) this.#unspaced.push({ text, value });
      else if (words.length > 0) {
        const start = words[0].slice(0, SHORTEST_STEM);
        this.#byStart.set(start, [...(this.#byStart.get(start) ?? []), { words, value }]);
      }
    }
  }

  /** In the text's order. A term inside a longer one does not count. */
  find(text: string): Occurrence<Value>[] {
    const found: Occurrence<Value>[] = [];
    function add(start: number, end: number, value: Value): void {
      const same = found.find((each) => each.start === start && each.end === end);
      if (same) same.values.push(value);
      else found.push({ text: text.slice(start, end), start, end, values: [value] });
    }
    // An accelerator does not part a word.
    const tokens = tokenize(text.replace(/[&_]/g, "\u00ad"));
    const written = tokens.map((token) => foldLoosely(token.text));
    for (const [at, first] of written.entries()) {
      for (const { words, value } of this.#byStart.get(first.slice(0, SHORTEST_STEM)) ?? []) {
        if (!words.every((word, next) => this.#isForm(written[at + next] ?? "", word))) continue;
        add(tokens[at].start, tokens[at + words.length - 1].end, value);
      }
    }
    for (const { text: term, value } of this.#unspaced) {
      const start = text.indexOf(term);
      if (start >= 0) add(start, start + term.length, value);
    }
    const isInside = (inner: Token, outer: Token) =>
      inner !== outer && outer.start <= inner.start && inner.end <= outer.end;
    return found
      .filter((inner) => !found.some((outer) => isInside(inner, outer)))
      .sort((one, other) => one.start - other.start);
  }

  #isForm(written: string, word: string): boolean {
    if (written === word) return true;
    if (this.#language === "en") {
      const stem = word.replace(/(?<=...)[ey]$/, "");
      const ending = written.startsWith(stem) ? written.slice(stem.length) : "";
      // "Planted" is no form of "plan", as "planned" is.
      const isDoubled = !/^.(?:ing|ed)$/.test(ending) || ending[0] === word.at(-1);
      const isWhole = stem === word || !/^[sd]$/.test(ending);
      return written === `${word}s` || (ENGLISH_ENDING.test(ending) && isDoubled && isWhole);
    }
    const stem = word.replace(/(?<=....)(?:en|[aeiouy])$/, "");
    const ending = written.length - stem.length;
    return word.length > SHORTEST_STEM && written.startsWith(stem) && ending <= LONGEST_ENDING;
  }
}

/** Whether a text has a term in any form, or inside a compound. In doubt it has, which spares a false warning. */
export function mentions(text: string, term: string, language: string): boolean {
  const written = plain(text.replace(/[&_]/g, ""));
  const words = (UNSPACED.test(term) ? term.split(/\s+/) : wordsOf(term)).map((word) =>
    plain(word.replace(ARABIC_ARTICLE, "")),
  );
  const parts =
    language === "de" || language === "nl" ? words.flatMap((word) => word.split(PARTICLE)) : words;
  return parts.every((part) => written.includes(stemOf(part)));
}

function stemOf(word: string): string {
  if (UNSPACED.test(word))
    return word.replace(/(?<=\p{sc=Han})\p{sc=Hiragana}+$|(?<=.)하?다$/u, "");
  return word.slice(0, Math.max(SHORTEST_STEM, word.length - (word.length < 9 ? 2 : 3)));
}

function wordsOf(term: string): string[] {
  return tokenize(term).map(({ text }) => foldLoosely(text));
}

function plain(text: string): string {
  return foldLoosely(text)
    .replace(SEMITIC_VOWEL, "")
    .replace(HEBREW_FINAL, (letter) => String.fromCharCode(letter.charCodeAt(0) + 1));
}
