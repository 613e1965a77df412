// What one word says of its text's language.
import { TWINS } from "../languages/catalogue.js";
import { tokenize } from "../tokenize.js";
import { findCost, hashOf } from "./cost-table.js";
import { type Profile, Spellings, WORD_SEED } from "./profile.js";
import { NAME } from "./scan-words.js";
import { isWeighedByCharacter, LATIN } from "./scripts.js";
import { addStrangeness, MAXIMUM_STRANGENESS, type WordFit } from "./strangeness.js";

/** In nats. No one word, which may be a typing error or a quotation, counts for more. */
export const MAXIMUM_COST = 10;

/** In nats: about one word in seven of running text is not in a profile's list. */
const UNLISTED = 1.9;
/** The cost of about the 2,000th word. */
const COMMON = 10;
/** By role: how often a word is another language's, and the weights of its cost and strangeness. */
const ROLES = [
  { borrowed: 0.01, cost: 1, strangeness: 1 },
  { borrowed: 0.05, cost: 1, strangeness: 0.5 },
  { borrowed: 0.3, cost: 0.6, strangeness: 0 },
];
/** As iPhone and gtx, which are names though they start with no capital. */
const PRODUCT_NAME = /^[a-z][A-Z]|^[b-df-hj-np-tv-xz]{3,}$/;
/** In nats a word. Croatian's list covers both languages, so it takes the text that they share. */
const LATIN_SERBIAN = 1;
/** The share of borrowed words that are English. */
const FROM_ENGLISH = 0.1;
/** How often text has a word of another script. Latin words and Chinese characters are commoner. */
const FOREIGN_SCRIPT = { usual: 0.001, frequent: 0.03 };

export interface Candidate extends Profile {
  readonly tag: string;
  /** Spells a word as the profile's words are. */
  readonly fold: (word: string) => string;
}

/** For each language, in nats. */
export interface WordEvidence {
  /** How much less likely the word is there than where it is likeliest. */
  costs: Float64Array;
  /** How much it suggests that the text only resembles the language. */
  strangeness: Float64Array;
}

/** Weighs words against a set of languages. */
export class WordScale {
  readonly #spellings: Spellings;
  readonly #english: number;
  readonly #serbian: number;
  readonly #twins: number[][];

  constructor(readonly languages: readonly Candidate[]) {
    this.#spellings = new Spellings(languages);
    const indexOf = (wanted: string) => languages.findIndex(({ tag }) => tag === wanted);
    this.#english = indexOf("en");
    this.#serbian = indexOf("sr");
    this.#twins = TWINS.map((pair) => pair.map(indexOf)).filter((pair) => !pair.includes(-1));
  }

  /** A word such as l'eau counts as its parts. */
  weigh(word: string, script: string, written: number): WordEvidence {
    const role = ROLES[PRODUCT_NAME.test(word) ? NAME : written];
    const parts = /['’]/.test(word) ? tokenize(word).map(({ text }) => text) : [word];
    const costs = new Float64Array(this.languages.length);
    const strangeness = new Float64Array(this.languages.length);
    for (const part of parts) {
      const fits = this.#fitsOf(part, script);
      discountLoans(fits, fits[this.#english]);
      addCosts(costs, fits, fits[this.#english], script, role.borrowed);
      addStrangeness(strangeness, fits, fits[this.#english], script);
    }
    if (script === LATIN) this.#settleTwins({ costs, strangeness });
    let least = Infinity;
    for (let at = 0; at < costs.length; at++) least = Math.min(least, costs[at]);
    for (let at = 0; at < costs.length; at++) {
      costs[at] = Math.min(MAXIMUM_COST, costs[at] - least) * role.cost;
      strangeness[at] = Math.min(MAXIMUM_STRANGENESS, strangeness[at]) * role.strangeness;
    }
    return { costs, strangeness };
  }

  isCommon(word: string, script: string, language: number): boolean {
    const { scripts, costs, fold } = this.languages[language];
    if (!scripts.includes(script) || !costs) return scripts.includes(script);
    const form = fold(word);
    const cost = findCost(costs, hashOf(form, 0, form.length, WORD_SEED));
    return cost >= 0 && cost <= COMMON;
  }

  /** A word of either twin is no stranger to the other. */
  #settleTwins({ costs, strangeness }: WordEvidence): void {
    if (this.#serbian >= 0) costs[this.#serbian] += LATIN_SERBIAN;
    for (const [first, second] of this.#twins) {
      strangeness[first] = strangeness[second] = Math.min(strangeness[first], strangeness[second]);
    }
  }

  /** A language that does not write the script has no fit. */
  #fitsOf(word: string, script: string): (WordFit | undefined)[] {
    // No language's rules change a word in small plain letters, which most words are.
    const isFolded = /^[a-z]+$/.test(word);
    const forms = new Map<string, { hash: number; spellings: number[] }>();
    return this.languages.map(({ scripts, costs, fold }, at) => {
      if (!scripts.includes(script)) return undefined;
      if (!costs) return { length: word.length, isListed: true, cost: 0 };
      const form = isFolded ? word : fold(word);
      let keys = forms.get(form);
      if (!keys) {
        const hash = hashOf(form, 0, form.length, WORD_SEED);
        keys = { hash, spellings: this.#spellings.costsOf(form) };
        forms.set(form, keys);
      }
      const listed = findCost(costs, keys.hash);
      const cost = listed < 0 ? UNLISTED + keys.spellings[at] : listed;
      return { length: form.length, isListed: listed >= 0, cost };
    });
  }
}

/** Every list has English words and brands among its rarer words, at ranks that are mostly chance. */
function discountLoans(fits: readonly (WordFit | undefined)[], english: WordFit | undefined): void {
  if (!english?.isListed) return;
  for (const fit of fits) {
    if (fit && fit !== english && fit.cost > COMMON)
      fit.cost = Math.max(fit.cost, english.cost + 1);
  }
}

/** In each language's text, the word may be native or borrowed. */
function addCosts(
  costs: Float64Array,
  fits: readonly (WordFit | undefined)[],
  english: WordFit | undefined,
  script: string,
  borrowed: number,
): void {
  let total = 0;
  let writers = 0;
  for (const fit of fits) {
    if (!fit) continue;
    total += probabilityOf(fit);
    writers++;
  }
  if (writers === 0) return;
  const mean = total / writers;
  const loan = english ? mean + FROM_ENGLISH * (probabilityOf(english) - mean) : mean;
  const isFrequent = script === LATIN || isWeighedByCharacter(script);
  const foreign = isFrequent ? Math.max(borrowed, FOREIGN_SCRIPT.frequent) : FOREIGN_SCRIPT.usual;
  for (let at = 0; at < fits.length; at++) {
    const fit = fits[at];
    const native = fit ? (1 - borrowed) * probabilityOf(fit) : 0;
    costs[at] -= Math.log(native + (fit ? borrowed : foreign) * loan);
  }
}

/** Past this cost a double would round to 0. */
function probabilityOf({ cost }: WordFit): number {
  return Math.exp(-Math.min(cost, 600));
}
