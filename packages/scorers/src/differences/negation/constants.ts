// Chosen on FLORES's development set, the tuning third of DEMETR and interface strings.
// AssemblyScript reads this file too.

// Negativities.
export const NEGATIVE = 0.8;
export const SOMEWHAT_NEGATIVE = 0.4;
export const PLAIN = 0.1;
/** Of a word with no vector in the shared space: enough for the shape of an affix to decide. */
export const UNKNOWN_LEANING = 0.25;
/** What the shape of an affix adds to the evidence of a vector. */
export const FOR_VERB_SHAPE = 0.75;
export const FOR_AFFIX_SHAPE = 0.6;

// Similarities.
export const RELATED = 0.35;
export const CLOSE = 0.6;
export const SAME = 0.7;
export const LEAST_SUPPORT = 0.25;
export const FULL_SUPPORT = 0.8;
/** That of a lone "No", which has no words around it. */
export const LONE_SUPPORT = 0.7;
/** A negation has moved only if the words around both of its places are this well translated. */
export const MOVED_SUPPORT = 0.45;
/** The least similarity of a landmark, and its words' least share of their text's mean weight. */
export const SURE_LINK = 0.4;
export const LIGHT = 0.5;

// Distances, in words.
export const CLAUSE_GAP = 3;
/** Different negators of one clause that are at most this far apart negate once. */
export const CONCORD_REACH = 4;
/** How many words on either side of a negator it may deny. */
export const SCOPE = 4;
export const HEAD_REACH = 2;
/** A word such as "unknown" is a likelier paraphrase than one such as "only". */
export const PRIVATIVE_REACH = 5;
export const AFFIX_REACH = 10;
/** How far from a negator an opposite may stand and still cancel it. */
export const OPPOSITE_REACH = 3;
/** One negation answers two that are this close: "not A or B" against "не A и не B". */
export const SHARED_REACH = 3;
/** Negations that are further than this from each other's place deny different things. */
export const LONGEST_DETOUR = 5;
export const SHORT_TEXT = 10;
/** As in "isn't it?". */
export const LONGEST_TAG = 3;

// Certainties.
/** What a negative word just out of reach takes away. */
export const DOUBT = 0.4;
/** The most that is claimed when both texts negate, when a language has no list, and for an affix. */
export const LIKELY = 0.85;

// In letters.
export const SHARED_START = 5;
export const SHORTEST_AFFIXED = 4;
