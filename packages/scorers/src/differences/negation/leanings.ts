// How negative a word is by its vector. The packs share one space, so English examples serve every
// language. A vector of another space is close to none of them.
import type { Word } from "../../encoder.js";
import { VECTORS } from "./vectors.generated.js";

const NEGATOR = 0;
const AFFIX = 1;
const FIRST_PRIVATIVE = 2;

let directions: Float32Array[] | undefined;

/** The cosine with "not", "never" and their like. */
export function negatorLeaning(word: Word): number {
  return cosine(word, NEGATOR);
}

/** The cosine with what "un-" adds to a word. */
export function affixLeaning(word: Word): number {
  return cosine(word, AFFIX);
}

const privativeLeanings = new WeakMap<Word, number>();

/** The cosine with the closest privative, such as "lack", "refuse" or "only". */
export function privativeLeaning(word: Word): number {
  let best = privativeLeanings.get(word);
  if (best === undefined) {
    best = 0;
    for (let row = FIRST_PRIVATIVE; row < VECTORS.length; row++) {
      best = Math.max(best, cosine(word, row));
    }
    privativeLeanings.set(word, best);
  }
  return best;
}

function cosine({ vector }: Word, row: number): number {
  directions ??= VECTORS.map(decode);
  const direction = directions[row];
  if (vector?.length !== direction.length) return 0;
  let sum = 0;
  for (let at = 0; at < vector.length; at++) sum += vector[at] * direction[at];
  return sum;
}

function decode(base64: string): Float32Array {
  const bytes = Int8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const length = Math.hypot(...bytes);
  return Float32Array.from(bytes, (value) => value / length);
}
