// What one word says of its text's language.
import { fold as foldPlain } from "../fold.js";
import { TWINS } from "../languages/catalogue.js";
import { tokenize } from "../tokenize.js";
import { findCost, hashOf } from "./cost-table.js";
import { type Profile, Spellings, WORD_SEED } from "./profile.js";
import { NAME } from "./scan-words.js";
import { isWeighedByCharacter, LATIN } from "./scripts.js";
import { addStrangeness, MAXIMUM_STRANGENESS, type WordFits, type Writers } from "./strangeness.js";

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
/** No language's rules change these letters, which most words are made of. Turkish has its own I. */
const ALWAYS_PLAIN = /^[a-zA-HJ-Z]+$/;
/** Past this cost a probability would round to 0. */
const HIGHEST_COST = 600;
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

/** The languages of one script, and their models of its spelling. */
interface Script extends Writers {
  readonly spellings: Spellings;
}

/** Weighs words against a set of languages. */
export class WordScale {
  readonly #scripts = new Map<string, Script>();
  readonly #serbian: number;
  readonly #twins: number[][];
  // Written anew for each word.
  readonly #evidence: WordEvidence;
  readonly #fits: WordFits;
  readonly #plainSpelling: Float64Array;
  readonly #ownSpelling: Float64Array;
  readonly #probabilities: Float64Array;

  constructor(readonly languages: readonly Candidate[]) {
    const { length } = languages;
    const row = () => new Float64Array(length);
    this.#evidence = { costs: row(), strangeness: row() };
    this.#fits = { lengths: new Int32Array(length), listed: new Uint8Array(length), costs: row() };
    this.#plainSpelling = row();
    this.#ownSpelling = row();
    this.#probabilities = row();
    const indexOf = (wanted: string) => languages.findIndex(({ tag }) => tag === wanted);
    this.#serbian = indexOf("sr");
    this.#twins = TWINS.map((pair) => pair.map(indexOf)).filter((pair) => !pair.includes(-1));
  }

  /** A word such as l'eau counts as its parts. The result holds until the next call. */
  weigh(word: string, script: string, written: number): WordEvidence {
    const role = ROLES[PRODUCT_NAME.test(word) ? NAME : written];
    const parts = /['’]/.test(word) ? tokenize(word).map(({ text }) => text) : [word];
    const writers = this.#scripts.get(script) ?? this.#learnScript(script);
    const costs = this.#evidence.costs.fill(0);
    const strangeness = this.#evidence.strangeness.fill(0);
    for (const part of parts) {
      this.#fit(part, writers);
      discountLoans(this.#fits, writers);
      this.#addCosts(writers, role.borrowed);
      addStrangeness(strangeness, this.#fits, writers);
    }
    if (script === LATIN) this.#settleTwins(this.#evidence);
    let least = Infinity;
    for (let at = 0; at < costs.length; at++) least = Math.min(least, costs[at]);
    for (let at = 0; at < costs.length; at++) {
      costs[at] = Math.min(MAXIMUM_COST, costs[at] - least) * role.cost;
      strangeness[at] = Math.min(MAXIMUM_STRANGENESS, strangeness[at]) * role.strangeness;
    }
    return this.#evidence;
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

  #learnScript(script: string): Script {
    const writing = this.languages.filter(({ scripts }) => scripts.includes(script));
    const learned = {
      script,
      places: writing.map((language) => this.languages.indexOf(language)),
      english: writing.findIndex(({ tag }) => tag === "en"),
      spellings: new Spellings(writing.map(({ costs }) => costs)),
    };
    this.#scripts.set(script, learned);
    return learned;
  }

  #fit(word: string, { places, spellings }: Script): void {
    const { lengths, listed, costs } = this.#fits;
    const plain = foldPlain(word);
    const plainHash = hashOf(plain, 0, plain.length, WORD_SEED);
    spellings.costsOf(this.#plainSpelling, plain);
    const isAlwaysPlain = ALWAYS_PLAIN.test(word);
    for (let at = 0; at < places.length; at++) {
      const { costs: table, fold } = this.languages[places[at]];
      if (!table) {
        lengths[at] = word.length;
        listed[at] = 1;
        costs[at] = 0;
        continue;
      }
      const form = isAlwaysPlain || fold === foldPlain ? plain : fold(word);
      const isPlain = form === plain;
      const cost = findCost(table, isPlain ? plainHash : hashOf(form, 0, form.length, WORD_SEED));
      if (cost < 0 && !isPlain) spellings.costsOf(this.#ownSpelling, form);
      const spelling = isPlain ? this.#plainSpelling : this.#ownSpelling;
      lengths[at] = form.length;
      listed[at] = cost < 0 ? 0 : 1;
      costs[at] = cost < 0 ? UNLISTED + spelling[at] : cost;
    }
  }

  /** In each language's text, the word may be native or borrowed. */
  #addCosts({ script, places, english }: Writers, borrowed: number): void {
    if (places.length === 0) return;
    const { costs } = this.#evidence;
    const probabilities = this.#probabilities;
    let total = 0;
    for (let at = 0; at < places.length; at++) {
      probabilities[at] = Math.exp(-Math.min(this.#fits.costs[at], HIGHEST_COST));
      total += probabilities[at];
    }
    const mean = total / places.length;
    const loan = english < 0 ? mean : mean + FROM_ENGLISH * (probabilities[english] - mean);
    const isFrequent = script === LATIN || isWeighedByCharacter(script);
    const foreign = isFrequent ? Math.max(borrowed, FOREIGN_SCRIPT.frequent) : FOREIGN_SCRIPT.usual;
    const quoted = Math.log(foreign * loan);
    for (let place = 0, at = 0; place < costs.length; place++) {
      if (at === places.length || places[at] !== place) costs[place] -= quoted;
      else costs[place] -= Math.log((1 - borrowed) * probabilities[at++] + borrowed * loan);
    }
  }
}

/** Every list has English words and brands among its rarer words, at ranks that are mostly chance. */
function discountLoans({ listed, costs }: WordFits, { places, english }: Writers): void {
  if (english < 0 || !listed[english]) return;
  for (let at = 0; at < places.length; at++) {
    if (at !== english && costs[at] > COMMON) costs[at] = Math.max(costs[at], costs[english] + 1);
  }
}
