import { NAME, PLAIN, WordScanner } from "./scan-words.js";
import { isWeighedByCharacter } from "./scripts.js";
import type { WordScale } from "./word-evidence.js";

/** In nats: the lead over all other languages that makes a marker, and the most that one counts. */
const MARKER = { least: 2, most: 4 };
const ENOUGH = { nats: 6, words: 4 };
const CHARACTER_SHARE = 0.25;
const LONGEST_MARKER = 8;
const SLOT_BITS = 15;
const UNCOMMON = -1;

/**
 * Recognises a list's usual language by a line's first few words, such as "und" and "nicht". Most
 * lines of a file in one language are then never compared with the others.
 */
export class MarkerWords {
  readonly #scanner = new WordScanner();
  /** Each slot has its last word's two hashes, and in the same memory its lead after them. */
  readonly #hashes = new Int32Array(4 << SLOT_BITS);
  readonly #leads = new Float64Array(this.#hashes.buffer);

  constructor(
    private readonly scale: WordScale,
    readonly language: number,
  ) {}

  recognizes(text: string): boolean {
    const scanner = this.#scanner;
    let nats = 0;
    let words = 0;
    let commonWords = 0;
    for (scanner.open(text); scanner.next(); ) {
      if (scanner.role === NAME) continue;
      // Japanese may start as Chinese does, and only its kana tell it.
      const share = isWeighedByCharacter(scanner.script) ? CHARACTER_SHARE : 1;
      if (share < 1 && !this.scale.languages[this.language].scripts.includes(scanner.script)) {
        return false;
      }
      words += share;
      const lead = scanner.end - scanner.start > LONGEST_MARKER ? UNCOMMON : this.#recallLead();
      if (lead === UNCOMMON) continue;
      commonWords += share;
      nats += lead;
      if (isEnough(nats, words, commonWords)) return true;
    }
    return isEnough(nats, words, commonWords);
  }

  #recallLead(): number {
    const { first, second } = this.#scanner;
    const slot = first >>> (32 - SLOT_BITS);
    const hashes = this.#hashes;
    if (hashes[4 * slot] !== first || hashes[4 * slot + 1] !== second) {
      hashes[4 * slot] = first;
      hashes[4 * slot + 1] = second;
      this.#leads[2 * slot + 1] = this.#leadOf(this.#scanner.word, this.#scanner.script);
    }
    return this.#leads[2 * slot + 1];
  }

  #leadOf(word: string, script: string): number {
    if (!this.scale.isCommon(word, script, this.language)) return UNCOMMON;
    const { costs } = this.scale.weigh(word, script, PLAIN);
    let rival = Infinity;
    for (let at = 0; at < costs.length; at++) {
      if (at !== this.language) rival = Math.min(rival, costs[at]);
    }
    const nats = rival - costs[this.language];
    return nats < MARKER.least ? 0 : Math.min(nats, MARKER.most);
  }
}

/** A foreign line may quote a marker or two, but few of its other words are common. */
function isEnough(nats: number, words: number, commonWords: number): boolean {
  return nats >= ENOUGH.nats && words >= ENOUGH.words && 3 * commonWords >= words;
}
