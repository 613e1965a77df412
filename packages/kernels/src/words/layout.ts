// Where the word table keeps what, in bytes from the start of its arena. AssemblyScript reads this
// file too, so it has only plain constants. Pages that are never written cost no memory.

/** The most entries. An entry is a word's number in the table. */
export const ENTRIES = 41_984;
/** The most entries in the list of one text. */
export const LONGEST_LIST = 4096;
/** The most cells of a matrix, which is enough for two sentences of 128 words. */
export const CELLS = 16_384;
/** The products between this many common words of each side are kept. */
export const SEATS = 768;
/** The most inputs, and the most outputs, of a layer. */
export const WIDEST_LAYER = 256;
/** In UTF-8: the longest text that is read by its runs, the longest run and the longest form. */
export const TEXT_BYTES = 196_608;
export const RUN_BYTES = 64;
export const FORM_BYTES = 255;
/** The hash table of runs and forms has this many slots, and their records this many bytes. */
export const RECORD_SLOTS = 131_072;
export const RECORD_ROOM = 4_194_304;
/** The characters up to here have a cell in `LETTERS` and in `PLAIN_LETTERS`. */
export const LISTED_CHARACTERS = 0x2100;
/** With this many the table is full, and still has room for the longest pair. */
export const MOST_TRIGRAMS = 524_288;
export const MOST_RECORDS = 98_304;
export const MOST_RECORD_BYTES = 4_000_000;
/** Room for this many trigrams, and for this many floats of vectors. */
export const TRIGRAM_ROOM = 1_048_576;
export const VECTOR_ROOM = 4_325_376;

/** An entry's float32s in `TRAITS`: its gist, then its contrast, then its salience. */
export const GIST_WIDTH = 8;
export const CONTRAST_WIDTH = 16;
export const TRAITS_WIDTH = 32;
/** An entry's float32s in `POLARITIES`: half for its topic, and half for its polarity. */
export const POLARITY_WIDTH = 64;

// An entry's bits in `DONE`. Each thing is worked out when it is first needed.
export const HAS_VECTOR = 1;
export const HAS_SPELLING = 2;
export const HAS_TRAITS = 4;
export const HAS_POLARITY = 8;
export const HAS_MARKS = 16;
// Three bits that are facts in themselves.
export const IS_KNOWN = 32;
export const IS_POLAR = 64;
export const LACKS_VECTOR = 128;

// A thread's room, for one pair. A helper thread has another, at `HELPER_ROOM`.
/** The solvers' room, which starts with each source word's partner. */
export const SOLVER = 0;
export const SOURCE = SOLVER + 128 * 144 * 4;
export const TARGET = SOURCE + LONGEST_LIST * 4;
export const PRODUCTS = TARGET + LONGEST_LIST * 4;
export const CLOSEST = PRODUCTS + CELLS * 4 + 16;
/** Two float64s. */
export const SURVEY = CLOSEST + 12 * 128 * 4;
export const SCRATCH = SURVEY + 32;
/**
 * Each sentence as a bag, of int32s: how many words it has and how many distinct ones, then those
 * entries, how often each occurs, and each word's place among them.
 */
export const BAGS = SCRATCH + LONGEST_LIST * 4;
export const BAG_ENTRIES = 16;
export const BAG_REPEATS = BAG_ENTRIES + 132 * 4;
export const BAG_PLACES = BAG_REPEATS + 132 * 4;
export const BAG_BYTES = BAG_PLACES + 132 * 4;
/** Those of the bags' distinct entries. */
export const BAG_PRODUCTS = BAGS + 2 * BAG_BYTES;

/** A byte for each entry: where it last stood in a bag. */
export const PLACES = BAG_PRODUCTS + CELLS * 4 + 16;
/** For the finders. */
export const SIDES = PLACES + ENTRIES;
/** For the source's side and the target's: the seats that are taken, and each entry's uint16 standing. */
export const SEAT_COUNTS = SIDES + 16_384;
export const STANDINGS = SEAT_COUNTS + 16;
/** The entry in each seat of the two sides, and the products of those with these. */
export const SEATED = STANDINGS + 2 * ENTRIES * 2;
export const COMMON_PRODUCTS = SEATED + 2 * SEATS * 4;
export const ROOM_BYTES = (COMMON_PRODUCTS + SEATS * SEATS * 4 + 63) & ~63;

// One text.
export const TEXT = ROOM_BYTES + 16;
/** Four int32s: the start and end of a run that is new, in bytes and then in UTF-16 units. */
export const NEW_RUN = TEXT + TEXT_BYTES + 16;

/** A folded word. */
export const FORM = NEW_RUN + 16;

// Characters.
/**
 * A uint16 for each: its folded letter, or 0 if only the text's rules can say. One that parts words
 * has 1, and above that the bits of its pause.
 */
export const LETTERS = FORM + FORM_BYTES + 17;
/** For each folded letter, up to three bytes that it is spelled with, and 1 in the highest byte. */
export const PLAIN_LETTERS = LETTERS + LISTED_CHARACTERS * 2;

// How much is taken. All up to `END_OF_SLOTS` is zero in an empty table.
export const ENTRY_COUNT = PLAIN_LETTERS + LISTED_CHARACTERS * 4;
export const TRIGRAM_COUNT = ENTRY_COUNT + 4;
export const RECORD_COUNT = ENTRY_COUNT + 8;
export const RECORD_BYTES = ENTRY_COUNT + 12;
export const SLOTS = ENTRY_COUNT + 16;
export const END_OF_SLOTS = SLOTS + RECORD_SLOTS * 4;

// Each entry. These start on a cache line, so that a vector takes no more lines than it must.
export const DONE = (END_OF_SLOTS + 63) & ~63;
/** Four int32s for one that a kernel made: its form's start and end, its pack, and its row or -1. */
export const ORIGINS = DONE + ENTRIES;
/** A float64. */
export const WEIGHTS = ORIGINS + ENTRIES * 16;
/** Four int32s: a mask of 64 bits with one for each trigram, and the trigrams' start and count. */
export const SPELLINGS = WEIGHTS + ENTRIES * 8;
export const TRAITS = SPELLINGS + ENTRIES * 16;
export const POLARITIES = TRAITS + ENTRIES * TRAITS_WIDTH * 4;
/** Each entry's distinct hashes, in rising order. */
export const TRIGRAMS = POLARITIES + ENTRIES * POLARITY_WIDTH * 4;
export const VECTORS = TRIGRAMS + TRIGRAM_ROOM * 4;

/** Its user may keep what it likes here, such as the weights of learned layers. */
export const SPARE = VECTORS + VECTOR_ROOM * 4;
export const END = SPARE + 131_072;

// The rest is there only for the bulk kernels. `bulk/formats.ts` of `@clsts/scorers` describes it.
export const RECORDS = END;
export const HELPER_ROOM = RECORDS + RECORD_ROOM;
/** Bytes for each entry: what the kernels have worked out, and the unit or month that it names. */
export const LEARNED = HELPER_ROOM + ROOM_BYTES;
export const MEASURES = LEARNED + ENTRIES;
/** An int32 for each: what kinds of word it is to the finders. */
export const MARKS = MEASURES + ENTRIES;
/** Float64s for each entry: its value as a number, and how negative it is. */
export const VALUES = MARKS + ENTRIES * 4;
export const NEGATIVITIES = VALUES + ENTRIES * 8;
export const MODELS = NEGATIVITIES + ENTRIES * 8;
/** Recent texts, one after another. */
export const TEXTS = MODELS + 64;
/** Chunks of pairs to judge. */
export const CHUNKS = TEXTS + 2_097_152;
/** What the kernels ask of JavaScript: int32s, and forms in UTF-8. */
export const LISTS = CHUNKS + 1_048_576;
export const LINES = LISTS + 131_072;
export const PACKS = LINES + 2_228_224;
/** Four of the largest shipped packs fit. */
export const BULK_END = PACKS + 25_165_824;
