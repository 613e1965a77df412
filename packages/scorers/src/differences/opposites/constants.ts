// AssemblyScript reads this file too.

/** Lighter words are articles and the like. */
export const LEAST_WEIGHT = 10;
/** Two words that are linked this closely translate each other. */
export const TRANSLATED = 0.65;
/** Up to this link, two words of a text this short are still opposites if the network is this sure. */
export const CLOSE_LINK = 0.8;
export const CLOSE_WORDS = 8;
export const CLOSE_OPPOSITION = 2.5;
/** Words that are linked less closely share their letters by chance: play, display. */
export const KINDRED = 0.5;
/** A link weaker than this is chance, and its words may belong with others. */
export const STRAY = 0.35;
/** Stray words that are not linked are tried within this many words of the same place. */
export const REACH = 6;
/** Below these log odds of the network, no context makes two words opposites. */
export const LEAST_OPPOSITION = -2;
export const NEIGHBOURS = 3;
export const SHARED_LETTERS = 4;
/** A fifth of the stray words have a shorter topic, and hardly any of those an opposite. */
export const FAINTEST_TOPIC = 2.3;

// The evidence, by a logistic regression on DEMETR's tuning third, FLORES dev and interface strings.
export const FOR_OPPOSITION = 0.6;
export const FOR_LINKED = 0.94;
export const FOR_LINKS = -3.62;
export const FOR_RIVAL = -2.26;
export const FOR_NEIGHBOURS = 1.21;
export const FOR_LENGTH = -0.73;
export const FOR_WEIGHT = 1.68;
export const FOR_KNOWN = 0.48;
/** It makes the sum positive for about one in fifty of FLORES's true translations. */
export const PRIOR = -3.15;
export const CERTAINTY_SLOPE = 0.7;
