import { NAME, PLAIN, scanWords, type WordSink } from "./scan-words.js";
import { isWeighedByCharacter } from "./scripts.js";
import type { WordScale } from "./word-evidence.js";

/** In nats: the lead over all other languages that makes a marker, and the most that one counts. */
const MARKER = { least: 2, most: 4 };
const ENOUGH = { nats: 6, words: 4 };
const CHARACTER_SHARE = 0.25;
const LONGEST_MARKER = 8;
const REMEMBERED_WORDS = 30_000;
const UNCOMMON = -1;

/**
 * Recognises a list's usual language by a line's first few words, such as "und" and "nicht". Most
 * lines of a file in one language are then never compared with the others.
 */
export class MarkerWords implements WordSink {
  readonly #leads = new Map<string, number>();
  #nats = 0;
  #words = 0;
  #commonWords = 0;

  constructor(
    private readonly scale: WordScale,
    readonly language: number,
  ) {}

  recognizes(text: string): boolean {
    this.#nats = this.#words = this.#commonWords = 0;
    scanWords(text, this);
    return this.#isEnough();
  }

  add(text: string, start: number, end: number, script: string, role: number): boolean {
    if (role === NAME) return true;
    // Japanese may start as Chinese does, and only its kana tell it.
    const share = isWeighedByCharacter(script) ? CHARACTER_SHARE : 1;
    if (share < 1 && !this.scale.languages[this.language].scripts.includes(script)) {
      this.#nats = 0;
      return false;
    }
    this.#words += share;
    const lead =
      end - start > LONGEST_MARKER ? UNCOMMON : this.#leadOf(text.slice(start, end), script);
    if (lead === UNCOMMON) return true;
    this.#commonWords += share;
    this.#nats += lead;
    return !this.#isEnough();
  }

  /** A foreign line may quote a marker or two, but few of its other words are common. */
  #isEnough(): boolean {
    const isNative = this.#words >= ENOUGH.words && 3 * this.#commonWords >= this.#words;
    return isNative && this.#nats >= ENOUGH.nats;
  }

  #leadOf(word: string, script: string): number {
    let lead = this.#leads.get(word);
    if (lead !== undefined) return lead;
    lead = UNCOMMON;
    if (this.scale.isCommon(word, script, this.language)) {
      const { costs } = this.scale.weigh(word, script, PLAIN);
      const nats =
        Math.min(...costs.filter((_, at) => at !== this.language)) - costs[this.language];
      lead = nats < MARKER.least ? 0 : Math.min(nats, MARKER.most);
    }
    if (this.#leads.size >= REMEMBERED_WORDS) this.#leads.clear();
    this.#leads.set(word, lead);
    return lead;
  }
}
