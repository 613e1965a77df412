import { areTwins } from "../languages/catalogue.js";
import type { MarkerWords } from "./marker-words.js";
import { type LanguageCounts, Prior, rarityOf, UNDETERMINED } from "./prior.js";
import { MAXIMUM_STRANGENESS } from "./strangeness.js";
import type { Content, Tally } from "./tally.js";
import { MAXIMUM_COST } from "./word-evidence.js";

/** In nats, what a language that is no choice has to gain on English to be named. */
const PLAIN_LEAD = 3;
/**
 * The strangeness at which a text fits no language. It is more where the prior speaks for the
 * language, and for each word short of five, as a rare word or two is no sign of anything.
 * English has more, for its slang and its titles of products.
 */
const TOLERANCE = { usual: 2, forTrust: 0.4, words: 5, forMissingWord: 1.2, forEnglish: 3 };
/** A long text has to be this strange for each word too, since technical prose adds up slowly. */
const WORD_TOLERANCE = { usual: 0.1, forTrust: 0.055 };
/** Below this trust, a list is taken to be in an unknown language, and even names can be strange. */
const SUSPECT = { trust: -3, forNames: 0.2 };
/**
 * A text of a word or two may be in any language that comes within so many nats. Every language
 * borrows English words, and it is not worth a pack to read them.
 */
const SHORT = { words: 2, margin: 5, marginToEnglish: 3.5, readings: 4, strangeness: 0.5 };

/** A short sentence may be in the runner-up, if that comes this close. */
const NEAR_TIE = { words: 8, margin: 2, readings: 2 };

export interface DetectorOptions {
  /** The tags that may be given. By default, all that have a profile. */
  choices?: readonly string[];
  prior?: LanguageCounts;
}

export interface Verdict {
  /** The likeliest choice, or `null` if the text is plainly in none of them. */
  language: string | null;
  /** For a text in none of the choices, the language that it is in, if that can be told. */
  named?: string;
  content: Content;
}

interface Ranked {
  tag: string;
  behind: number;
}

/** Decides a text's language by its words and a prior. No earlier text changes a verdict. */
export class Detector {
  /** The likeliest choice before any word is read. */
  readonly expected: string;
  readonly #tally: Tally;
  readonly #tags: string[];
  readonly #isChoice: boolean[];
  /** A language that is no choice has to lead plainly. */
  readonly #penalties: number[];
  /** In nats, how much more the prior expects each language than one with no profile. */
  readonly #trusts: number[];
  /** Each language's penalty and cost for the current text. */
  readonly #totals: Float64Array;
  /** Ranks the other readings of a short text. Among many languages, it may be in any. */
  readonly #ranker: Detector;
  readonly #markers?: MarkerWords;
  readonly #byScripts = new Map<string, number[]>();

  constructor(tally: Tally, { choices, prior: counts }: DetectorOptions = {}) {
    const prior = new Prior(counts);
    this.#tally = tally;
    this.#tags = tally.languages.map(({ tag }) => tag);
    this.#isChoice = this.#tags.map((tag) => choices?.includes(tag) ?? true);
    this.#penalties = this.#tags.map((tag, at) =>
      this.#isChoice[at] ? prior.penalty(tag) : prior.penalty(UNDETERMINED) + PLAIN_LEAD,
    );
    this.#trusts = this.#tags.map((tag) => prior.surprise(UNDETERMINED) - prior.surprise(tag));
    this.#totals = new Float64Array(this.#tags.length);
    this.#ranker = prior.isMixed ? new Detector(tally, { choices }) : this;
    const usual = this.#tags.indexOf(prior.usual ?? "");
    if (this.#isChoice[usual]) this.#markers = tally.markersOf(usual);
    this.expected = this.identify("").language ?? UNDETERMINED;
  }

  identify(text: string): Verdict {
    const usual = this.#recognize(text);
    return usual === undefined ? this.#weigh(text) : { language: usual, content: "words" };
  }

  /** The languages that a text may be in, likeliest first. Only a short one has several. */
  readings(text: string): string[] {
    const usual = this.#recognize(text);
    if (usual !== undefined) return [usual];
    const { language, content } = this.#weigh(text);
    if (language === null) return [];
    const { length } = this.#tally;
    if (content === "none" || length > NEAR_TIE.words) return [language];
    const limits = length > SHORT.words ? NEAR_TIE : SHORT;
    const margin = Math.min(limits.margin, language === "en" ? SHORT.marginToEnglish : Infinity);
    const close = (limits === SHORT ? this.#ranker : this).#rankWithin(margin);
    if (close.length === 1 && close[0].tag === language) return [language];
    const others = close
      .filter(({ tag }) => this.#isChoice[this.#tags.indexOf(tag)])
      .sort((a, b) => a.behind + 2 * rarityOf(a.tag) - b.behind - 2 * rarityOf(b.tag));
    return [...new Set([language, ...others.map(({ tag }) => tag)])].slice(0, limits.readings);
  }

  /** The languages of a text's scripts, likeliest first, and by how many nats each is behind. */
  rank(text: string): Ranked[] {
    this.#tally.start(text);
    return this.#rankWithin(Infinity);
  }

  /** Ranks the languages that come within `margin` on the tally's text. */
  #rankWithin(margin: number): Ranked[] {
    const rivals = this.#rivals();
    let best = this.#lead(rivals);
    while (!this.#staysAhead(best, rivals, margin) && this.#tally.weighNext()) {
      best = this.#lead(rivals);
    }
    const ranked: Ranked[] = [];
    for (const at of rivals) {
      const behind = this.#totals[at] - this.#totals[best];
      if (behind <= margin) ranked.push({ tag: this.#tags[at], behind });
    }
    return ranked.sort((a, b) => a.behind - b.behind);
  }

  /** The list's usual language, if the text is plainly in it. */
  #recognize(text: string): string | undefined {
    return this.#markers?.recognizes(text) ? this.#tags[this.#markers.language] : undefined;
  }

  #weigh(text: string): Verdict {
    const tally = this.#tally;
    tally.start(text);
    const rivals = this.#rivals();
    let best = this.#lead(rivals);
    while (!this.#isSettled(best, rivals) && tally.weighNext()) best = this.#lead(rivals);
    if (best >= 0 && !this.#isChoice[best] && this.#isOddWord(best)) {
      best = this.#lead(rivals.filter((at) => this.#isChoice[at]));
    }
    const { content } = tally;
    if (best < 0 || tally.strangeness(best) > this.#tolerance(best))
      return { language: null, content };
    const tag = this.#tags[best];
    return this.#isChoice[best]
      ? { language: tag, content }
      : { language: null, named: tag, content };
  }

  /**
   * The languages that write a script of the text. Names and numbers may be in any choice,
   * and a choice stands in for its twin.
   */
  #rivals(): number[] {
    const { scripts, languages, content } = this.#tally;
    const key = scripts.length === 1 && content === "words" ? scripts[0] : `${scripts} ${content}`;
    let rivals = this.#byScripts.get(key);
    if (rivals) return rivals;
    const all = [...languages.keys()];
    rivals = all.filter((at) => languages[at].scripts.some((script) => scripts.includes(script)));
    const tags = rivals.flatMap((at) => (this.#isChoice[at] ? this.#tags[at] : []));
    const hasTwin = (at: number) => tags.some((tag) => areTwins(tag, this.#tags[at]));
    rivals = rivals.filter((at) => this.#isChoice[at] || !hasTwin(at));
    if (content === "none" || (content === "names" && rivals.length > 0)) {
      const choices = rivals.filter((at) => this.#isChoice[at]);
      rivals = choices.length > 0 ? choices : all.filter((at) => this.#isChoice[at]);
    }
    this.#byScripts.set(key, rivals);
    return rivals;
  }

  /** Updates the totals, and gives the language with the least, or -1. */
  #lead(rivals: readonly number[]): number {
    const totals = this.#totals;
    let best = -1;
    for (const at of rivals) {
      totals[at] = this.#penalties[at] + this.#tally.cost(at);
      if (best < 0 || totals[at] < totals[best]) best = at;
    }
    return best;
  }

  /** Whether the words that wait could not change the verdict, whatever they are. */
  #isSettled(best: number, rivals: readonly number[]): boolean {
    const { waiting } = this.#tally;
    if (waiting === 0 || best < 0) return true;
    const strangest = this.#tally.strangeness(best) + waiting * MAXIMUM_STRANGENESS;
    if (this.#tally.length <= SHORT.words || strangest > this.#tolerance(best)) return false;
    return this.#staysAhead(best, rivals, 0);
  }

  /** Whether `best` leads by more than `margin`, whatever the words that wait are. */
  #staysAhead(best: number, rivals: readonly number[], margin: number): boolean {
    const costliest = this.#totals[best] + this.#tally.waiting * MAXIMUM_COST + margin;
    for (const at of rivals) if (at !== best && this.#totals[at] <= costliest) return false;
    return true;
  }

  /** A word or two that a language does not list are no reason to think that they are in it. */
  #isOddWord(language: number): boolean {
    return (
      this.#tally.length <= SHORT.words && this.#tally.strangeness(language) > SHORT.strangeness
    );
  }

  #tolerance(language: number): number {
    const { content, length } = this.#tally;
    const trust = this.#trusts[language];
    // Among texts that have no pack, a short one gets no benefit of the doubt.
    const isSuspect = trust < SUSPECT.trust;
    if (content !== "words") return isSuspect ? SUSPECT.forNames : Infinity;
    const missing = isSuspect ? 0 : Math.max(0, TOLERANCE.words - length);
    const shortness = TOLERANCE.forMissingWord * missing;
    const slang = this.#tags[language] === "en" ? TOLERANCE.forEnglish : 0;
    const inAll = TOLERANCE.usual + TOLERANCE.forTrust * trust + shortness + slang;
    return Math.max(inAll, length * (WORD_TOLERANCE.usual + WORD_TOLERANCE.forTrust * trust));
  }
}
