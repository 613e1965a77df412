// A bit for each kind of word that a finder looks for. Most words have none, and most texts.
// AssemblyScript reads this file too.

// The word's *shape*: the lists of its language's negation that it is on.
export const LISTED_NEGATOR = 1;
export const PARTNER = 2;
export const VERB_SHAPE = 4;
export const AFFIX_SHAPE = 8;
export const PREFIX = 16;
export const HINT = 32;
export const POSITIVE = 64;
/** It is the first word of one of the phrases. */
export const OPENER = 128;

// What it does, by its shape and its vector.
export const NEGATOR = 0x100;
export const AFFIXED = 0x200;
export const PHRASAL_VERB = 0x400;

// The kind of numeral that it is.
export const FIGURE = 0x800;
export const GROUP = 0x1000;
export const NUMBER_WORD = 0x2000;
export const SCALE = 0x4000;
export const DOUBTFUL = 0x8000;
/** It can open a number, which a doubtful word such as "a" cannot. */
export const NUMERAL = FIGURE | GROUP | NUMBER_WORD | SCALE;
