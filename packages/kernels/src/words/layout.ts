// Where the word table keeps what, in bytes from the start of its arena. AssemblyScript reads this
// file too, so it has only plain constants. Pages that are never written cost no memory.

/** The most entries. An entry is a word's number in the table. */
export const ENTRIES = 41_984;
/** The most entries in the list of one text. */
export const LONGEST_LIST = 4096;
/** The most cells of a matrix, which is enough for two sentences of 128 words. */
export const CELLS = 16_384;
/** The most inputs, and the most outputs, of a layer. */
export const WIDEST_LAYER = 256;
/** The longest text that is read by its runs, and the longest run, in UTF-8. */
export const TEXT_BYTES = 196_608;
export const RUN_BYTES = 64;
/** The hash table of runs has this many slots, and is full at half. */
export const RUN_SLOTS = 131_072;
/** Room for this many trigrams, and for this many floats of vectors. */
export const TRIGRAM_ROOM = 1_048_576;
export const VECTOR_ROOM = 4_325_376;

/** An entry's float32s in `TRAITS`: its gist, then its contrast, then its salience. */
export const GIST_WIDTH = 8;
export const CONTRAST_WIDTH = 16;
export const TRAITS_WIDTH = 32;
/** An entry's float32s in `POLARITIES`: half for its topic, and half for its polarity. */
export const POLARITY_WIDTH = 64;

// One pair.
/** The solvers' room, which starts with each source word's partner. */
export const SOLVER = 0;
export const SOURCE = SOLVER + 128 * 144 * 4;
export const TARGET = SOURCE + LONGEST_LIST * 4;
export const PRODUCTS = TARGET + LONGEST_LIST * 4;
export const CLOSEST = PRODUCTS + CELLS * 4 + 16;
/** Two float64s. */
export const SURVEY = CLOSEST + 12 * 128 * 4;
export const SCRATCH = SURVEY + 32;

// One text.
export const TEXT = SCRATCH + LONGEST_LIST * 4;
/** Its entries, as uint16s. */
export const READ = TEXT + TEXT_BYTES + 16;
/** Four int32s: the start and end of a run that is new, in bytes and then in UTF-16 units. */
export const NEW_RUN = READ + (TEXT_BYTES + RUN_BYTES) * 2;

// Runs. Two int32s say how many there are, and how many bytes their records take.
export const RUN_COUNTS = NEW_RUN + 16;
export const RUN_ADDRESSES = RUN_COUNTS + 16;
export const RUNS = RUN_ADDRESSES + RUN_SLOTS * 4;
export const RUN_ROOM = 2_097_152;

// Each entry.
/** A float64. */
export const WEIGHTS = RUNS + RUN_ROOM + 256;
/** Four int32s: a mask of 64 bits with one for each trigram, and the trigrams' start and count. */
export const SPELLINGS = WEIGHTS + ENTRIES * 8;
export const TRAITS = SPELLINGS + ENTRIES * 16;
export const POLARITIES = TRAITS + ENTRIES * TRAITS_WIDTH * 4;
/** Each entry's distinct hashes, in rising order. */
export const TRIGRAMS = POLARITIES + ENTRIES * POLARITY_WIDTH * 4;
export const VECTORS = TRIGRAMS + TRIGRAM_ROOM * 4;

/** Its user may keep what it likes from here on. */
export const END = VECTORS + VECTOR_ROOM * 4;
