import { MarkerWords } from "./marker-words.js";
import { NAME, OPENING, PLAIN, WordScanner } from "./scan-words.js";
import { isWeighedByCharacter } from "./scripts.js";
import { type Candidate, WordScale } from "./word-evidence.js";

/** More would not change a verdict, and the sums then fit in 16 bits. */
const MAXIMUM_WORDS = 200;
const LONGEST_NAME = 3;
const STEPS_PER_NAT = 16;
/** The cache starts small, since most runs read a pair of sentences. */
const CACHE_BITS = { first: 8, last: 16 };

/** What a text has to be judged by. Numbers and codes count as none. */
export type Content = "words" | "names" | "none";

/**
 * Adds up what a text's words say of each language. Weighing a word takes a hundred times as long
 * as recalling one, so new words wait until `weighNext` asks for them: the others mostly decide.
 */
export class Tally {
  /** The words so far, with a character of Chinese or Japanese as half a word. */
  length = 0;
  /** The scripts of the words. */
  readonly scripts: string[] = [];
  readonly #scale: WordScale;
  readonly #scanner = new WordScanner();
  readonly #markers = new Map<number, MarkerWords>();
  /** For each language, the cost in the low 16 bits and the strangeness in the high ones. */
  readonly #sums: Int32Array;
  /** The same for the last two words to fall in each slot, after two hashes that identify each. */
  #cache: Int32Array;
  #bits = CACHE_BITS.first;
  #weighed = 0;
  readonly #waiting: {
    word: string;
    script: string;
    role: number;
    first: number;
    second: number;
  }[] = [];
  #count = 0;
  /** How many words have each role. */
  readonly #roles = new Int32Array(3);

  constructor(readonly languages: readonly Candidate[]) {
    this.#scale = new WordScale(languages);
    this.#sums = new Int32Array(languages.length);
    this.#cache = new Int32Array((languages.length + 2) << this.#bits);
  }

  /** How many words are not yet in the sums. */
  get waiting(): number {
    return this.#waiting.length;
  }

  /** A few capitalised words may all be names, and so may a "van" among them. */
  get content(): Content {
    const roles = this.#roles;
    const particles = roles[NAME] > 0 ? 1 : 0;
    if (roles[PLAIN] > particles || roles[OPENING] > LONGEST_NAME) return "words";
    return this.#count > 0 ? "names" : "none";
  }

  cost(language: number): number {
    return (this.#sums[language] & 0xffff) / STEPS_PER_NAT;
  }

  strangeness(language: number): number {
    return (this.#sums[language] >> 16) / STEPS_PER_NAT;
  }

  /** Forgets the last text, and starts on this one. */
  start(text: string): void {
    this.length = this.#count = this.scripts.length = this.#waiting.length = 0;
    this.#roles.fill(0);
    this.#sums.fill(0);
    this.#scanner.open(text);
    while (this.#count < MAXIMUM_WORDS && this.#scanner.next()) this.#add(this.#scanner);
  }

  /** What they have learned of words serves every list in that language. */
  markersOf(language: number): MarkerWords {
    const markers = this.#markers.get(language) ?? new MarkerWords(this.#scale, language);
    this.#markers.set(language, markers);
    return markers;
  }

  #add(scanner: WordScanner): void {
    const { script, role, second } = scanner;
    const first = Math.imul(scanner.first + role, 0x9e3779b1);
    if (!this.#recall(first, second)) {
      this.#waiting.push({ word: scanner.word, script, role, first, second });
    }
    if (script !== this.scripts[0] && !this.scripts.includes(script)) this.scripts.push(script);
    this.length += isWeighedByCharacter(script) ? 0.5 : 1;
    this.#roles[role]++;
    this.#count++;
  }

  /** Adds one waiting word to the sums. False if there is none. */
  weighNext(): boolean {
    const next = this.#waiting.pop();
    if (!next) return false;
    const { word, script, role, first, second } = next;
    if (this.#recall(first, second)) return true;
    const { costs, strangeness } = this.#scale.weigh(word, script, role);
    const width = this.#sums.length + 2;
    if (++this.#weighed === 2 ** CACHE_BITS.first) {
      this.#bits = CACHE_BITS.last;
      this.#cache = new Int32Array(width << this.#bits);
    }
    const cache = this.#cache;
    const slot = this.#slotOf(first);
    // The word that was here moves to the second place, where it can still be found.
    cache.copyWithin(slot + width, slot, slot + width);
    cache[slot] = first;
    cache[slot + 1] = second;
    for (let at = 0; at < costs.length; at++) {
      const high = Math.round(strangeness[at] * STEPS_PER_NAT) << 16;
      cache[slot + 2 + at] = high + Math.round(costs[at] * STEPS_PER_NAT);
    }
    return this.#recall(first, second);
  }

  #slotOf(hash: number): number {
    return 2 * (hash >>> (33 - this.#bits)) * (this.#sums.length + 2);
  }

  #recall(first: number, second: number): boolean {
    const sums = this.#sums;
    const cache = this.#cache;
    let slot = this.#slotOf(first);
    if (cache[slot] !== first || cache[slot + 1] !== second) slot += sums.length + 2;
    if (cache[slot] !== first || cache[slot + 1] !== second) return false;
    for (let at = 0; at < sums.length; at++) sums[at] += cache[slot + 2 + at];
    return true;
  }
}
