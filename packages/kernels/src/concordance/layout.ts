// Where a concordance keeps what, in bytes from the start of its arena. AssemblyScript reads this
// file too, so it has only plain constants. Pages that are never written cost no memory.

export const MOST_TEXTS = 4608;
/** In one text. */
export const MOST_KEYS = 256;
const ALL_KEYS = MOST_TEXTS * MOST_KEYS;
/** A frequent key is known well enough by this many of its texts. */
export const SAMPLE = 32;
/** This many lists at a time are also held as sets, with a bit for each text. */
export const SETS = 1024;
export const SET_BYTES = MOST_TEXTS >> 3;

// One pair of texts: the rows' words, and then the columns'.
/** An int32 for each word. */
export const PAIR_KEYS = 0;
export const PAIR_COUNTS = PAIR_KEYS + MOST_KEYS * 4;
/** A float64 for each word. */
export const PAIR_CLOSEST = PAIR_COUNTS + MOST_KEYS * 4;
/** A float32 for each row and column. */
export const PAIR_CELLS = PAIR_CLOSEST + MOST_KEYS * 8;

/** Two int32s: a text's place, and a key's place in it. */
export const PARTNER = PAIR_CELLS + MOST_KEYS * MOST_KEYS;
/** Int32s: where each text's keys end, and all the keys. */
export const TEXT_ENDS = PARTNER + 16;
export const KEYS = TEXT_ENDS + MOST_TEXTS * 4;

// The rest is the kernels' own.
/** Two int32s: the number of slots in use less 1, and the bytes of a set that are in use. */
export const SIZES = KEYS + ALL_KEYS * 4;
/** A hash table with open addressing. A slot has the address of a key's record, or 0. */
export const SLOTS = SIZES + 16;
/** Records of four int32s: a key, its list's address and length, and a cell to work in. */
export const LISTS = SLOTS + 2_097_152 * 4;
/** The lists, end to end. Each has the places of its texts as uint16s, in rising order. */
export const PLACES = LISTS + (ALL_KEYS + 1) * 16;
/** For each set, the address of the record whose list it holds. */
export const OWNERS = PLACES + ALL_KEYS * 2;
export const BITS = OWNERS + SETS * 4;

export const END = BITS + SETS * SET_BYTES;
