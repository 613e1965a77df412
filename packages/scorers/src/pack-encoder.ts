import type { Pack } from "@clsts/vectors";
import type { Word } from "./encoder.js";
import { guessVector } from "./guess.js";
import { encodeByForm, type SynchronousEncoder, UNKNOWN_RANK, weightOfRank } from "./lookup.js";

const VECTORS_PER_SLAB = 128;

/**
 * Encodes with a pack. A word weighs what the pack says, or else log(2 + rank)². An unknown word is
 * the sum of its n-grams or, if the pack has none, borrows from the words that it is inflected or
 * compounded from. Only the rows in use are decoded.
 */
export function createEncoder(pack: Pack): SynchronousEncoder {
  const allocate = vectorAllocator(pack.dimensions);

  function guess(form: string): Float32Array | null {
    // The parts of a number say nothing of its value.
    if (/^\d/.test(form)) return null;
    return pack.ngrams?.compose(form, allocate()) ?? guessVector(pack, form, allocate());
  }

  function describe(form: string): Word {
    const row = pack.indexOf(form);
    const decoded = row >= 0 ? pack.vectorAt(row, allocate()) : guess(form);
    const vector = decoded?.some((value) => value !== 0) ? decoded : null;
    const rank = row >= 0 ? row : UNKNOWN_RANK;
    const known = vector !== null && (row >= 0 || (pack.ngrams?.recognises(form) ?? false));
    const weight = (row >= 0 ? pack.weightAt(row) : undefined) ?? weightOfRank(rank);
    return { form, vector, norm: 1, known, weight, id: row >= 0 ? row : undefined, rank };
  }

  return { language: pack.language, space: pack.space, encode: encodeByForm(describe) };
}

/** A buffer for each vector would cost more than decoding it, so vectors are cut from slabs. */
function vectorAllocator(dimensions: number): () => Float32Array {
  let slab = new Float32Array(0);
  let used = 0;
  return () => {
    if (used === slab.length) {
      slab = new Float32Array(VECTORS_PER_SLAB * dimensions);
      used = 0;
    }
    used += dimensions;
    return slab.subarray(used - dimensions, used);
  };
}
