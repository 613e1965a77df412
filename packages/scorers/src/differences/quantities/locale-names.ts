// The names of units and months, which the runtime knows in every language (from Unicode's CLDR).
import { memoize } from "@clsts/text/internal";
import type { Lexicon } from "./lexicon.js";
import { UNITS, type Unit } from "./units.js";

/** Between them these take every plural form of every language. */
const COUNTS = [1, 2, 5, 11, 100, 1.5];
const SHORTEST_STEM = 3;
const LONGEST_ENDING = 5;
/** In these scripts no space ends a name. */
const UNSPACED = /^[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]/;
const LONGEST_UNSPACED = 10;
const HASHES = 2 ** 16;
const WHOLE = 1;
const STEM = 2;
const DASHES_AND_QUOTES = { first: 0x2010, last: 0x2027 };
const PANGRAM = "The quick brown fox JUMPS OVER THE LAZY DOG, I adjure it";

/** Finds names in their inflected forms too. A spelling may have several meanings. */
class Names<Meaning> {
  readonly #exact = new Map<string, Meaning[]>();
  readonly #stems = new Map<string, Meaning[]>();
  /** For the hash of each name, whether it may be a stem or only a whole word. */
  readonly #hashes = new Uint8Array(HASHES);
  /** Turkish and Serbian fold even ASCII in their own ways. */
  readonly #foldsPlainly: boolean;

  constructor(readonly fold: (spelling: string) => string) {
    this.#foldsPlainly = fold(PANGRAM) === PANGRAM.toLowerCase();
  }

  add(spelling: string, meaning: Meaning, isInflected: boolean): void {
    const key = this.fold(spelling);
    this.#addTo(this.#exact, key, meaning);
    if (!isInflected || key.includes(" ")) return;
    this.#addTo(this.#stems, key, meaning);
    // An ending often replaces the last letter.
    if (key.length > SHORTEST_STEM + 1) this.#addTo(this.#stems, key.slice(0, -1), meaning);
  }

  /** False for a text in ASCII of which no word is a name. It is quicker than a `find` for each. */
  mayBeIn(text: string): boolean {
    if (!this.#foldsPlainly) return true;
    let hash = 0;
    let start = 0;
    let hasStem = false;
    for (let at = 0; at <= text.length; at++) {
      const code = at < text.length ? text.charCodeAt(at) : 0;
      if (isLetter(code)) {
        hash = nextHash(hash, code);
        hasStem ||= (this.#hashes[hash] & STEM) !== 0;
        continue;
      }
      if (code > 0x7f && (code < DASHES_AND_QUOTES.first || code > DASHES_AND_QUOTES.last))
        return true;
      const mayBeName = at > start && (hasStem || this.#hashes[hash] !== 0);
      if (mayBeName && !isClitic(text, start, at) && this.find(text.slice(start, at))) return true;
      hasStem = false;
      hash = 0;
      start = at + 1;
    }
    return false;
  }

  #addTo(names: Map<string, Meaning[]>, key: string, meaning: Meaning): void {
    const meanings = names.get(key) ?? [];
    if (!meanings.includes(meaning)) names.set(key, [...meanings, meaning]);
    const hash = [...key].reduce((hash, letter) => nextHash(hash, letter.charCodeAt(0)), 0);
    this.#hashes[hash] |= names === this.#stems ? STEM : WHOLE;
  }

  /** As `lookUp`, for callers that come back with the same words. */
  readonly find = memoize((spelling) => this.lookUp(spelling));

  /** The meanings of the name that some letters are or start with, and how many letters it takes. */
  lookUp(spelling: string): { meanings: Meaning[]; length: number } | null {
    const key = this.fold(spelling);
    const isUnspaced = UNSPACED.test(key);
    const shortest = isUnspaced ? 1 : Math.max(SHORTEST_STEM, key.length - LONGEST_ENDING);
    let meanings = this.#exact.get(key);
    if (!meanings && key.includes(" ")) return null;
    let end = isUnspaced ? Math.min(key.length, LONGEST_UNSPACED) : key.length;
    for (; !meanings && end >= shortest; end--) {
      meanings = (isUnspaced ? this.#exact : this.#stems).get(key.slice(0, end));
      if (meanings && isUnspaced) return { meanings, length: end };
    }
    return meanings ? { meanings, length: spelling.length } : null;
  }
}

/** The letter that ends "it's" or "I'm" is no symbol. */
function isClitic(text: string, start: number, end: number): boolean {
  return end === start + 1 && /^[a-z]'$/i.test(text.slice(Math.max(0, start - 2), start));
}

/** Of ASCII. The bit makes a capital small. */
function isLetter(code: number): boolean {
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
}

function nextHash(hash: number, code: number): number {
  return (hash * 1021 + (code | 0x20)) & (HASHES - 1);
}

/** Asking the runtime takes milliseconds, so it waits until a text in the language needs it. */
function onDemand<Result>(make: (lexicon: Lexicon) => Result): (lexicon: Lexicon) => Result {
  const made = new Map<Lexicon, Result>();
  return (lexicon) => {
    const result = made.get(lexicon) ?? make(lexicon);
    made.set(lexicon, result);
    return result;
  };
}

/** English stands in for a language that the runtime lacks, and not the machine's own. */
function localesOf({ language, isListed }: Lexicon): string[] {
  return isListed ? [language, "en"] : ["en"];
}

export const unitNamesOf = /* @__PURE__ */ onDemand((lexicon) => {
  const names = new Names<Unit>(lexicon.fold);
  const known = Intl.supportedValuesOf("unit");
  const locales = [localesOf(lexicon), ...(lexicon.language === "zh" ? ["zh-Hant"] : [])];
  for (const unit of UNITS) {
    for (const symbol of unit.symbols)
      names.add(symbol.replace("-", ""), unit, symbol.endsWith("-"));
    // Degrees may be of either scale, and pounds of either kind.
    const name =
      unit.dimension === "temperature" ? "degree" : unit.name === "sterling" ? "pound" : unit.name;
    if (!known.includes(name)) continue;
    for (const locale of locales) {
      const format = new Intl.NumberFormat(locale, {
        style: "unit",
        unit: name,
        unitDisplay: "long",
      });
      for (const count of COUNTS) {
        const parts = format.formatToParts(count);
        // Without digits it is a dual, such as "two days" in one word.
        if (parts[0].type === "integer") names.add(parts[parts.length - 1].value, unit, true);
      }
    }
  }
  return names;
});

export const monthNamesOf = /* @__PURE__ */ onDemand((lexicon) => {
  const names = new Names<number>(lexicon.fold);
  // With a day, many languages put the month in another case.
  for (const day of [undefined, "numeric"] as const) {
    const options = { month: "long", day, calendar: "gregory", timeZone: "UTC" } as const;
    const format = new Intl.DateTimeFormat(localesOf(lexicon), options);
    for (let month = 1; month <= 12; month++) {
      const parts = format.formatToParts(Date.UTC(2000, month - 1));
      const name = parts.find(({ type }) => type === "month")?.value.replace(/^d(?:e |’)/, "");
      if (name && !/\d/.test(name)) names.add(name, month, name.length > SHORTEST_STEM);
    }
  }
  return names;
});
