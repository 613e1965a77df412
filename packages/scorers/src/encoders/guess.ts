// Vectors for words that a pack lacks. Most are inflected forms or compounds of words that it has.
import type { Pack } from "@clsts/vectors";

const SHORTEST_PART = 4;
/** Past this length a token is no word, and its start says nothing of it. */
const LONGEST_WORD = 64;
const MAXIMUM_RELATIVES = 4;

/** Allocating a vector costs more than decoding one. */
let row = new Float32Array(0);

/** Some rows whose mean stands for the start of a form, and the length of that start. */
interface Stem {
  readonly length: number;
  readonly rows: readonly number[];
}

/**
 * The unit vector, in `out`, of a form's stem, or of its two parts if it is a compound. It is zero
 * if no word of the pack begins as the form does.
 */
export function guessVector(pack: Pack, form: string, out: Float32Array): Float32Array {
  out.fill(0);
  if (form.length > LONGEST_WORD) return out;
  const stem = stemOf(pack, form);
  if (row.length !== pack.dimensions) row = new Float32Array(pack.dimensions);
  for (const { rows } of splitCompound(pack, form, stem) ?? [stem]) {
    for (const relative of rows) addScaled(out, pack.vectorAt(relative, row), 1 / rows.length);
  }
  normalize(out);
  return out;
}

// The loops stand alone because V8 optimises a small function long before it would their caller.
function addScaled(sum: Float32Array, vector: Float32Array, scale: number): void {
  for (let at = 0; at < vector.length; at++) sum[at] += vector[at] * scale;
}

function normalize(vector: Float32Array): void {
  let squares = 0;
  for (let at = 0; at < vector.length; at++) squares += vector[at] * vector[at];
  const scale = 1 / (Math.sqrt(squares) || 1);
  for (let at = 0; at < vector.length; at++) vector[at] *= scale;
}

/** The longest start that a form shares with any word: that start, if a word, or the commonest such. */
function stemOf(pack: Pack, form: string): Stem {
  const { prefix, rows } = pack.matchPrefix(form);
  const own = pack.indexOf(prefix);
  return { length: prefix.length, rows: own >= 0 ? [own] : rows.slice(0, MAXIMUM_RELATIVES) };
}

/** A word, perhaps a linking letter, and a stem, if the two explain more than one stem does. */
function splitCompound(pack: Pack, form: string, whole: Stem): Stem[] | undefined {
  if (form.length - whole.length < SHORTEST_PART) return undefined;
  let best: Stem[] | undefined;
  let explained = whole.length + 1;
  for (let length = whole.length; length >= SHORTEST_PART; length--) {
    const head = pack.indexOf(form.slice(0, length));
    if (head < 0) continue;
    for (const start of [length, length + 1]) {
      const tail = stemOf(pack, form.slice(start));
      if (length + tail.length <= explained) continue;
      best = [{ length, rows: [head] }, tail];
      explained = length + tail.length;
    }
  }
  return best;
}
