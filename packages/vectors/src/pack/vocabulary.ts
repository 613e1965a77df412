/** A length takes one byte. */
export const MAXIMUM_WORD_BYTES = 255;
/** A slot takes three bytes, and 0 marks an empty one. */
export const MAXIMUM_WORDS = 2 ** 24 - 1;

const SLOT_BYTES = 3;
const WORDS_PER_BLOCK = 16;
const LOAD_FACTOR = 0.8;

/** The stored form of a word list: five bytes a word on top of its spelling. */
export interface VocabularySections {
  /** The words in UTF-8, end to end. */
  spellings: Uint8Array;
  lengths: Uint8Array;
  /** Where every sixteenth word starts in `spellings`. */
  blocks: Uint32Array;
  /** A hash table of row + 1, with linear probing. */
  slots: Uint8Array;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
/** Room for any word that passes the test on its UTF-16 length. */
export const scratch = new Uint8Array(3 * MAXIMUM_WORD_BYTES);

/** Puts a word's UTF-8 in `scratch`. Returns its length, which is over the limit if it is too long. */
export function encodeToScratch(word: string): number {
  if (word.length > MAXIMUM_WORD_BYTES) return word.length;
  let length = 0;
  for (let index = 0; index < word.length; index++) {
    const unit = word.charCodeAt(index);
    // Calling the encoder costs more than a whole lookup, so only surrogates are left to it.
    if (unit >= 0xd800 && unit <= 0xdfff) return encoder.encodeInto(word, scratch).written;
    if (unit < 0x80) {
      scratch[length++] = unit;
    } else if (unit < 0x800) {
      scratch[length++] = 0xc0 | (unit >>> 6);
      scratch[length++] = 0x80 | (unit & 0x3f);
    } else {
      scratch[length++] = 0xe0 | (unit >>> 12);
      scratch[length++] = 0x80 | ((unit >>> 6) & 0x3f);
      scratch[length++] = 0x80 | (unit & 0x3f);
    }
  }
  return length;
}

/** FNV-1a. */
function hashOfScratch(length: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < length; index++) hash = Math.imul(hash ^ scratch[index], 0x01000193);
  return hash >>> 1;
}

function rowInSlot(slots: Uint8Array, slot: number): number {
  const start = slot * SLOT_BYTES;
  return (slots[start] | (slots[start + 1] << 8) | (slots[start + 2] << 16)) - 1;
}

export function isStorable(word: string): boolean {
  // A lone surrogate has no UTF-8 form.
  return word !== "" && encodeToScratch(word) <= MAXIMUM_WORD_BYTES && !/\p{Cs}/u.test(word);
}

/** Stores distinct, storable words. Earlier words, the frequent ones, take the fewest probes. */
export function buildVocabulary(words: readonly string[]): VocabularySections {
  const slotCount = Math.floor(words.length / LOAD_FACTOR) + 1;
  const slots = new Uint8Array(slotCount * SLOT_BYTES);
  const lengths = new Uint8Array(words.length);
  const blocks = new Uint32Array(Math.ceil(words.length / WORDS_PER_BLOCK));
  let offset = 0;
  for (const [row, word] of words.entries()) {
    if (row % WORDS_PER_BLOCK === 0) blocks[row / WORDS_PER_BLOCK] = offset;
    lengths[row] = encodeToScratch(word);
    offset += lengths[row];
    let slot = hashOfScratch(lengths[row]) % slotCount;
    while (rowInSlot(slots, slot) >= 0) slot = (slot + 1) % slotCount;
    slots.set([row + 1, (row + 1) >>> 8, (row + 1) >>> 16], slot * SLOT_BYTES);
  }
  return { spellings: encoder.encode(words.join("")), lengths, blocks, slots };
}

/** Whether the sections have the sizes that `size` words give. Takes constant time. */
export function holdsWords(vocabulary: VocabularySections, size: number): boolean {
  const { spellings, lengths, blocks, slots } = vocabulary;
  return (
    lengths.length === size &&
    blocks.length === Math.ceil(size / WORDS_PER_BLOCK) &&
    slots.length % SLOT_BYTES === 0 &&
    slots.length > size * SLOT_BYTES &&
    startOf(vocabulary, size - 1) + lengths[size - 1] === spellings.length
  );
}

function startOf({ blocks, lengths }: VocabularySections, row: number): number {
  const first = row - (row % WORDS_PER_BLOCK);
  let start = blocks[first / WORDS_PER_BLOCK];
  for (let earlier = first; earlier < row; earlier++) start += lengths[earlier];
  return start;
}

export function spellingAt(vocabulary: VocabularySections, row: number): string {
  const start = startOf(vocabulary, row);
  // A copy, because browsers refuse to decode shared memory.
  return decoder.decode(vocabulary.spellings.slice(start, start + vocabulary.lengths[row]));
}

/** The row of a word, or -1. */
export function findWord(vocabulary: VocabularySections, word: string): number {
  const { spellings, lengths, slots } = vocabulary;
  const length = encodeToScratch(word);
  if (length > MAXIMUM_WORD_BYTES) return -1;
  const slotCount = slots.length / SLOT_BYTES;
  let slot = hashOfScratch(length) % slotCount;
  // The bound matters only for a forged table with no empty slot.
  for (let probes = 0; probes < slotCount; probes++) {
    const row = rowInSlot(slots, slot);
    if (row < 0) break;
    if (lengths[row] === length) {
      const start = startOf(vocabulary, row);
      let same = 0;
      while (same < length && spellings[start + same] === scratch[same]) same++;
      if (same === length) return row;
    }
    if (++slot === slotCount) slot = 0;
  }
  return -1;
}
