import { NAME, OPENING, PLAIN, scanWords, type WordSink } from "./scan-words.js";
import { isWeighedByCharacter } from "./scripts.js";
import { type Candidate, weighWord } from "./word-evidence.js";

/** More would not change a verdict, and the sums then fit in 16 bits. */
const MAXIMUM_WORDS = 200;
const LONGEST_NAME = 3;
const STEPS_PER_NAT = 16;
const CACHE_BITS = 15;

/**
 * Adds up what a text's words say of each language. Weighing a word takes a hundred times as long
 * as recalling one, so new words wait until `weighNext` asks for them: the others mostly decide.
 */
export class Tally implements WordSink {
  /** The words so far, with a character of Chinese or Japanese as half a word. */
  length = 0;
  /** The scripts of the words. */
  readonly scripts: string[] = [];
  /** For each language, the cost in the low 16 bits and the strangeness in the high ones. */
  readonly #sums: Int32Array;
  /** The same for the last word to fall in each slot, after two hashes that identify the word. */
  readonly #cache: Int32Array;
  readonly #waiting: { word: string; role: number; first: number; second: number }[] = [];
  #count = 0;
  /** How many words have each role. */
  readonly #roles = new Int32Array(3);

  constructor(readonly languages: readonly Candidate[]) {
    this.#sums = new Int32Array(languages.length);
    this.#cache = new Int32Array((languages.length + 2) << CACHE_BITS);
  }

  /** How many words are not yet in the sums. */
  get waiting(): number {
    return this.#waiting.length;
  }

  /** Whether the text is more than names. A few capitalised words may all be, and a "van" among them. */
  get hasCommonWord(): boolean {
    const particles = this.#roles[NAME] > 0 ? 1 : 0;
    return this.#roles[PLAIN] > particles || this.#roles[OPENING] > LONGEST_NAME;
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
    scanWords(text, this);
  }

  add(text: string, start: number, end: number, script: string, role: number): boolean {
    let first = 0x811c9dc5 + role;
    let second = 0;
    for (let at = start; at < end; at++) {
      first = Math.imul(first ^ text.charCodeAt(at), 0x9e3779b1);
      second = Math.imul((second << 7) ^ (second >>> 25) ^ text.charCodeAt(at), 0x85ebca6b);
    }
    if (!this.#recall(first, second)) {
      this.#waiting.push({ word: text.slice(start, end), role, first, second });
    }
    if (script !== this.scripts[0] && !this.scripts.includes(script)) this.scripts.push(script);
    this.length += isWeighedByCharacter(script) ? 0.5 : 1;
    this.#roles[role]++;
    return ++this.#count < MAXIMUM_WORDS;
  }

  /** Adds one waiting word to the sums. False if there is none. */
  weighNext(): boolean {
    const next = this.#waiting.pop();
    if (!next) return false;
    const { word, role, first, second } = next;
    if (this.#recall(first, second)) return true;
    const { costs, strangeness } = weighWord(this.languages, word, role);
    const steps = (nats: number) => Math.round(nats * STEPS_PER_NAT);
    const sums = costs.map((cost, language) => steps(cost) + (steps(strangeness[language]) << 16));
    this.#cache.set([first, second, ...sums], this.#slotOf(first));
    return this.#recall(first, second);
  }

  #slotOf(hash: number): number {
    return (hash >>> (32 - CACHE_BITS)) * (this.#sums.length + 2);
  }

  #recall(first: number, second: number): boolean {
    const [sums, cache, slot] = [this.#sums, this.#cache, this.#slotOf(first)];
    if (cache[slot] !== first || cache[slot + 1] !== second) return false;
    for (let language = 0; language < sums.length; language++) {
      sums[language] += cache[slot + 2 + language];
    }
    return true;
  }
}
