import { createCutter, foldWith } from "@clsts/text";
import { detached, endOfSpelling, tokenBounds } from "@clsts/text/internal";
import type { Word } from "../encoder.js";
import type { Vocabulary } from "./word-reader.js";

/** The slots grow with the forms, as most languages of a corpus have only a few texts. */
const SLOT_BITS = { least: 10, most: 18 };

/**
 * Reads texts as the codes that `encode` gives their words, and asks for a form's only once. It is for
 * a large corpus, whose words would fill the word table dozens of times and be looked up anew each time.
 */
export class FormCodes {
  readonly #codes = new Map<string, number>();
  /** The last spelling to fall on each slot: two hashes of it, the second odd, and its code. */
  #recent = new Int32Array(3 << SLOT_BITS.least);
  #slotBits = SLOT_BITS.least;
  readonly #fold: (spelling: string) => string;
  readonly #cut: ReturnType<typeof createCutter> | undefined;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly encode: (word: Word) => number,
  ) {
    const { rules, rankOf } = vocabulary;
    this.#fold = foldWith(rules);
    this.#cut = rules?.cut && createCutter(rules, rankOf);
  }

  /** The codes of the words that the encoder would give. */
  ofText(text: string): number[] {
    if (this.#cut) return this.#cut(text).map(({ form }) => this.#ofForm(form));
    if (4 * this.#codes.size > 1 << this.#slotBits && this.#slotBits < SLOT_BITS.most) {
      this.#recent = new Int32Array(3 << ++this.#slotBits);
    }
    const bounds = tokenBounds(text);
    const codes = new Array<number>(bounds.length / 2);
    for (let at = 0; at < codes.length; at++) {
      codes[at] = this.#ofSpelling(text, bounds[2 * at], endOfSpelling(text, bounds, at));
    }
    return codes;
  }

  #ofSpelling(text: string, start: number, end: number): number {
    let first = end - start;
    let second = 0x811c9dc5 | 0;
    for (let at = start; at < end; at++) {
      const unit = text.charCodeAt(at);
      first = Math.imul(first ^ (first >>> 15) ^ (unit << 8), 0x9e3779b1);
      second = Math.imul(second ^ (second >>> 13) ^ unit, 0x85ebca6b);
    }
    const recent = this.#recent;
    const slot = 3 * (first >>> (32 - this.#slotBits));
    if (recent[slot] !== first || recent[slot + 1] !== (second | 1)) {
      recent[slot + 2] = this.#ofForm(this.#fold(text.slice(start, end)));
      recent[slot] = first;
      recent[slot + 1] = second | 1;
    }
    return recent[slot + 2];
  }

  #ofForm(form: string): number {
    let code = this.#codes.get(form);
    if (code === undefined) {
      const word = this.vocabulary.describe(detached(form));
      code = this.encode(word);
      this.#codes.set(word.form, code);
    }
    return code;
  }
}
