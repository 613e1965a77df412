import type { Pack } from "@clsts/vectors";
import { UNKNOWN_RANK } from "../constants.js";
import type { Word } from "../encoder.js";
import { guessVector } from "./guess.js";
import { encodeByForm, isGuessable, type SynchronousEncoder, weightOfRank } from "./lookup.js";
import type { Vocabulary } from "./word-reader.js";

const VECTORS_PER_SLAB = 128;

/**
 * Encodes with a pack, by its rules. A word weighs what the pack says, or else log(2 + rank)². An unknown word is
 * the sum of its n-grams or, if the pack has none, borrows from the words that it is inflected or
 * compounded from. Only the rows in use are decoded. An empty text has no tokens and no words.
 */
export function createEncoder(pack: Pack): SynchronousEncoder {
  return createPackEncoder(pack);
}

export function createPackEncoder(
  pack: Pack,
  openLister?: Vocabulary["openLister"],
): SynchronousEncoder {
  const allocate = vectorAllocator(pack.dimensions);

  function guess(form: string): Float32Array | null {
    if (!isGuessable(form)) return null;
    return pack.ngrams?.compose(form, allocate()) ?? guessVector(pack, form, allocate());
  }

  function copy(vector: Float32Array): Float32Array {
    const own = allocate();
    own.set(vector);
    return own;
  }

  function describe(form: string, lent?: Float32Array): Word {
    const row = pack.indexOf(form);
    const decoded = lent ? copy(lent) : row >= 0 ? pack.vectorAt(row, allocate()) : guess(form);
    const vector = decoded && !isZero(decoded) ? decoded : null;
    const rank = row >= 0 ? row : UNKNOWN_RANK;
    const known = vector !== null && (row >= 0 || (pack.ngrams?.recognizes(form) ?? false));
    const weight = (row >= 0 ? pack.weightAt(row) : undefined) ?? weightOfRank(rank);
    return { form, vector, space, norm: 1, known, weight, id: row >= 0 ? row : undefined, rank };
  }

  const { language, space, checksum, rules } = pack;
  const encode = encodeByForm({
    language,
    rules,
    rankOf: (form) => pack.indexOf(form),
    mayBegin: (letters) => pack.mayBegin(letters),
    describe,
    openLister,
  });
  return { language, space, checksum, encode };
}

function isZero(vector: Float32Array): boolean {
  for (let at = 0; at < vector.length; at++) if (vector[at] !== 0) return false;
  return true;
}

/** A buffer for each vector would cost more than decoding it, so vectors are cut from slabs. */
function vectorAllocator(dimensions: number): () => Float32Array {
  const bytes = dimensions * Float32Array.BYTES_PER_ELEMENT;
  let slab = new ArrayBuffer(0);
  let used = VECTORS_PER_SLAB;
  return () => {
    if (used === VECTORS_PER_SLAB) {
      slab = new ArrayBuffer(VECTORS_PER_SLAB * bytes);
      used = 0;
    }
    return new Float32Array(slab, bytes * used++, dimensions);
  };
}
