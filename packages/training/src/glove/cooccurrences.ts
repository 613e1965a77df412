import { inputError } from "@clsts/errors";
import { BOUNDARY } from "../corpus/corpus.js";

/** A slot is the higher word number plus one, the lower, and a float64 count. Empty ones are zero. */
const SLOT_BYTES = 16;
const MAXIMUM_SLOTS = 2 ** 27;
const MAXIMUM_LOAD = 0.75;

/** The symmetric matrix of how often words occur together, as a hash table of one triangle. */
export class Cooccurrences {
  #size = 0;
  #keys = new Int32Array((1024 * SLOT_BYTES) / 4);
  #counts = new Float64Array(this.#keys.buffer);

  /** The number of pairs. */
  get size(): number {
    return this.#size;
  }

  /** Two words `d` apart count 1/d, in each order. */
  addWindows(tokens: Int32Array, window: number): void {
    for (let at = 0; at < tokens.length; at++) {
      const word = tokens[at];
      if (word === BOUNDARY) continue;
      for (let distance = 1; distance <= Math.min(window, at); distance++) {
        const other = tokens[at - distance];
        if (other === BOUNDARY) break;
        this.#add(
          Math.max(word, other),
          Math.min(word, other),
          (word === other ? 2 : 1) / distance,
        );
      }
    }
  }

  forEach(visit: (higher: number, lower: number, count: number) => void): void {
    visitSlots(this.#keys, visit);
  }

  #add(higher: number, lower: number, count: number): void {
    const keys = this.#keys;
    const slots = keys.length / 4;
    const mixed = Math.imul(higher, 0x9e3779b1) ^ Math.imul(lower, 0x85ebca6b);
    let slot = (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 1) >>> Math.clz32(slots);
    while (
      keys[4 * slot] !== 0 &&
      (keys[4 * slot] !== higher + 1 || keys[4 * slot + 1] !== lower)
    ) {
      slot = (slot + 1) & (slots - 1);
    }
    this.#counts[2 * slot + 1] += count;
    if (keys[4 * slot] !== 0) return;
    keys[4 * slot] = higher + 1;
    keys[4 * slot + 1] = lower;
    if (++this.#size > MAXIMUM_LOAD * slots) this.#grow(2 * slots);
  }

  #grow(slots: number): void {
    if (slots > MAXIMUM_SLOTS) {
      const message = `GloVe can hold ${(MAXIMUM_LOAD * MAXIMUM_SLOTS).toLocaleString("en")} different pairs of words, and this corpus has more. Keep fewer words, narrow the window, or train CBOW or skip-gram.`;
      throw inputError("CLSTS_TOO_LARGE", message);
    }
    const before = this.#keys;
    this.#keys = new Int32Array((slots * SLOT_BYTES) / 4);
    this.#counts = new Float64Array(this.#keys.buffer);
    this.#size = 0;
    visitSlots(before, (higher, lower, count) => this.#add(higher, lower, count));
  }
}

function visitSlots(keys: Int32Array, visit: Parameters<Cooccurrences["forEach"]>[0]): void {
  const counts = new Float64Array(keys.buffer);
  for (let slot = 0; slot < keys.length / 4; slot++) {
    if (keys[4 * slot] !== 0) visit(keys[4 * slot] - 1, keys[4 * slot + 1], counts[2 * slot + 1]);
  }
}
