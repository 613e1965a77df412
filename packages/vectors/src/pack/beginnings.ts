import {
  encodeToScratch,
  MAXIMUM_WORD_BYTES,
  scratch,
  type VocabularySections,
} from "./vocabulary.js";

/** Half a megabyte, in which the largest packs set few of the bits. */
const HASH_BITS = 22;

/** A Bloom filter of every start of every word. Takes one pass, which decodes no word. */
export function filterBeginnings({ spellings, lengths }: VocabularySections): Int32Array {
  const filter = new Int32Array(2 ** HASH_BITS / 32);
  for (let row = 0, at = 0; row < lengths.length; row++) {
    const end = at + lengths[row];
    for (let hash = 0; at < end; ) {
      hash = mix(hash, spellings[at++]);
      const endsLetter = at === end || (spellings[at] & 0xc0) !== 0x80;
      const bit = hash >>> (32 - HASH_BITS);
      if (endsLetter) filter[bit >>> 5] |= 1 << bit;
    }
  }
  return filter;
}

export function mayBegin(filter: Int32Array, letters: string): boolean {
  const length = encodeToScratch(letters);
  if (length > MAXIMUM_WORD_BYTES) return false;
  let hash = 0;
  for (let at = 0; at < length; at++) hash = mix(hash, scratch[at]);
  const bit = hash >>> (32 - HASH_BITS);
  return length === 0 || (filter[bit >>> 5] & (1 << bit)) !== 0;
}

function mix(hash: number, byte: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ byte, 0x9e3779b1);
}
