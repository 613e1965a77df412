import { MarkerWords } from "./marker-words.js";
import { NAME, OPENING, PLAIN, WordScanner } from "./scan-words.js";
import { isWeighedByCharacter } from "./scripts.js";
import { type Candidate, WordScale } from "./word-evidence.js";

/** More would not change a verdict, and the sums then fit in 16 bits. */
const MAXIMUM_WORDS = 200;
const LONGEST_NAME = 3;
const STEPS_PER_NAT = 16;
/** Past this many words the cache starts over, which keeps a stream's memory flat. */
const CACHED_WORDS = 2 ** 15;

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
  /** A row of the same for each weighed word, after its two hashes. Unwritten pages cost no memory. */
  readonly #rows: Int32Array;
  /** A hash table, with linear probing, of where those rows start. 0 is an empty slot. */
  readonly #slots = new Int32Array(2 * CACHED_WORDS);
  #used = 0;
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
    this.#rows = new Int32Array((languages.length + 2) * CACHED_WORDS);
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
    const rows = this.#rows;
    if (this.#used === rows.length) {
      this.#slots.fill(0);
      this.#used = 0;
    }
    const slot = this.#slotOf(first, second);
    rows[this.#used++] = first;
    rows[this.#used++] = second;
    this.#slots[slot] = this.#used;
    for (let at = 0; at < costs.length; at++) {
      const high = Math.round(strangeness[at] * STEPS_PER_NAT) << 16;
      rows[this.#used++] = high + Math.round(costs[at] * STEPS_PER_NAT);
    }
    return this.#recall(first, second);
  }

  /** The word's slot, or the empty one that it would take. */
  #slotOf(first: number, second: number): number {
    const slots = this.#slots;
    const rows = this.#rows;
    for (let slot = first >>> 16; ; slot++) {
      slot &= slots.length - 1;
      const start = slots[slot];
      if (start === 0 || (rows[start - 2] === first && rows[start - 1] === second)) return slot;
    }
  }

  #recall(first: number, second: number): boolean {
    const start = this.#slots[this.#slotOf(first, second)];
    if (start === 0) return false;
    const sums = this.#sums;
    const rows = this.#rows;
    for (let at = 0; at < sums.length; at++) sums[at] += rows[start + at];
    return true;
  }
}
