// What JavaScript and the bulk kernels hand each other. AssemblyScript reads this file too, so it has
// only plain constants.

// A *text* is these int32s, and then its tokens.
export const WORD_COUNT = 0;
export const KNOWN_COUNT = 1;
export const FLAGS = 2;
/** The marks of all its words, once it is surveyed. */
export const TEXT_MARKS = 3;
/** A count of percent signs comes between, and a cell that takes the pause that no word comes before. */
export const TOKENS = 6;

// A *token* is an int32: its entry in the low half, and these bits.
export const ENTRY_MASK = 0xffff;
export const ENDS_CLAUSE = 0x10000;
export const ENDS_QUESTION = 0x20000;
export const IN_IDIOM = 0x40000;
export const OPENS_PHRASE = 0x80000;
export const ENDS_COMMAND = 0x100000;

// A run's *lead* is a byte: the pause before its first word, shifted by this, and its text's flags.
export const PAUSE_SHIFT = 16;
export const HAS_PERCENT_SIGN = 4;
/** A currency, a minus or the like, which only the text itself can tell apart. */
export const HAS_OTHER_SIGN = 8;
/** The kernels cannot judge it. */
export const NEEDS_TWIN = 16;
export const IS_SURVEYED = 32;
export const HAS_GRAMMAR = 64;

// A *chunk* is these int32s, and then its slots.
export const PAIR_COUNT = 0;
export const IS_ONE_LANGUAGE = 1;
/** 1 for the denials alone, however far apart the texts are. */
export const ONLY_DENIALS = 2;
export const CHUNK_HEADER_BYTES = 64;
export const CHUNK_PAIRS = 64;

// A *slot* is these int32s, two float64s from `SCORE_AT` and its denials from `DENIALS_AT`, in bytes.
export const SOURCE_TEXT = 0;
export const TARGET_TEXT = 1;
export const OUTCOME = 2;
/** Two int16s: how many denials it has, and how many words in both texts. */
export const COUNTS = 3;
/** What is lowered, or NaN for the score of the links. Then the share that substitutions keep. */
export const SCORE_AT = 16;
export const DENIALS_AT = 32;
export const SLOT_BYTES = 128;
export const CHUNK_BYTES = CHUNK_HEADER_BYTES + CHUNK_PAIRS * SLOT_BYTES;

// Outcomes. The last three are what a glance at the quantities shows.
export const UNDECIDED = 0;
export const AGREE = 1;
export const MAY_DIFFER = 2;
export const NOT_GLANCED = 3;

// A *denial* is signed bytes: 1 for an opposite, then each text's first and last word or -1. Its
// certainty is a float64 from its eighth byte.
export const DENIAL_BYTES = 16;
export const MOST_DENIALS = 6;

/** In `MARKS`, above the bits of `mark-bits.ts`. */
export const IS_MARKED = 0x10000;

// An entry's byte in `MEASURES`: 0 until it is known, a month from 1 to 12, or one of these.
export const NO_MEASURE = 13;
export const PERCENT = 14;
export const OTHER_UNITS = 15;

// The lists that the kernels leave in `LISTS`, in int32s. Each starts with its count.
export const SUSPECTS = 0;
export const LINED = 128;
export const UNMEASURED = 256;
export const UNMARKED = 8704;
