import { fold, tokenize } from "@clsts/text";
import type { Pack } from "@clsts/vectors";
import type { EncodedText, Encoder, Word } from "./encoder.js";

/** An unknown word is most often a name or a rare form, so it counts as a fairly rare word. */
const UNKNOWN_RANK = 30_000;
const SHORTEST_PREFIX = 4;
const LONGEST_PREFIX = 40;

/** Past this many spellings the cache starts over, which keeps a stream's memory flat. */
const CACHED_SPELLINGS = 50_000;
const VECTORS_PER_SLAB = 128;

/** An encoder that answers at once. */
export interface SynchronousEncoder extends Encoder {
  encode(texts: readonly string[]): EncodedText[];
}

/**
 * Encodes with a pack. A word weighs log(2 + rank)², and an unknown word is the sum of its n-grams
 * or, if the pack has none, borrows the vector of its longest known prefix of at least four letters.
 * Only the rows in use are decoded.
 */
export function createEncoder(pack: Pack): SynchronousEncoder {
  const bySpelling = new Map<string, Word>();
  const byForm = new Map<string, Word>();
  const allocate = vectorAllocator(pack.dimensions);

  function guess(form: string): Float32Array | null {
    // The parts of a number say nothing of its value.
    if (/^\d/.test(form)) return null;
    if (pack.ngrams) return pack.ngrams.compose(form, allocate());
    const row = longestKnownPrefix(pack, form);
    return row >= 0 ? pack.vectorAt(row, allocate()) : null;
  }

  function describe(form: string): Word {
    const row = pack.indexOf(form);
    const decoded = row >= 0 ? pack.vectorAt(row, allocate()) : guess(form);
    const vector = decoded?.some((value) => value !== 0) ? decoded : null;
    const rank = row >= 0 ? row : UNKNOWN_RANK;
    const known = vector !== null && (row >= 0 || (pack.ngrams?.recognises(form) ?? false));
    const weight = Math.log(2 + rank) ** 2;
    return { form, vector, norm: 1, known, weight, id: row >= 0 ? row : undefined, rank };
  }

  function lookUp(spelling: string): Word {
    const cached = bySpelling.get(spelling);
    if (cached) return cached;
    const form = fold(spelling);
    const word = byForm.get(form) ?? describe(form);
    byForm.set(form, word);
    bySpelling.set(spelling, word);
    return word;
  }

  return {
    language: pack.language,
    space: pack.space,
    encode(texts) {
      if (bySpelling.size > CACHED_SPELLINGS) {
        bySpelling.clear();
        byForm.clear();
      }
      return texts.map((text) => {
        const tokens = tokenize(text);
        return { tokens, words: tokens.map((token) => lookUp(token.text)) };
      });
    },
  };
}

function longestKnownPrefix(pack: Pack, form: string): number {
  const longest = Math.min(form.length - 1, LONGEST_PREFIX);
  for (let length = longest; length >= SHORTEST_PREFIX; length--) {
    const row = pack.indexOf(form.slice(0, length));
    if (row >= 0) return row;
  }
  return -1;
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
