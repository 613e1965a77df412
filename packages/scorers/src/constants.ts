// What `meaning` charges for, and when. AssemblyScript reads this file too.

/** Between these scores texts come to speak of one thing, and only then can they disagree. */
export const RELATED_FROM = 0.3;
export const RELATED_TO = 0.6;
/** Long texts share that much by chance, and one word moves their score less, so they start later. */
export const LATER_BY = 0.15;
export const LATER_FROM_WORDS = 4;
export const LATER_TO_WORDS = 12;
/** Substitutions leave this share of a score, so that unrelated texts keep an order. */
export const LEAST_KEPT = 0.1;

// Substitutions.
/** A word whose closest word on the other side is under this similarity is partly missing there. */
export const PRESENT = 0.6;
/** Articles and prepositions come and go in translation. */
export const LIGHTEST = 12;
/** The weight of a very rare word in the shipped packs. It bounds what another pack's word costs. */
export const HEAVIEST = 120;
/** What any listed word has of the trust that the commonest word's vector gets. */
export const LEAST_TRUST = 0.15;
/** Phrases of three words or so are often idioms, and lose nothing. */
export const ONSET_FROM = 3.5;
export const ONSET_TO = 4.5;
/** The longer the texts, the better their links alone tell how close they are. */
export const FADE_FROM = 6;
export const FADE_TO = 20;
/** The cost of missing words, and of a score above the gists' cosine. Contrasts count in full. */
export const MISSING_COST = 0.04;
export const GIST_COST = 0.08;
/** About the most that those cost a true translation, which so keeps its score. */
export const ALLOWANCE = 0.11;
/**
 * "Dog" and "cat" are about as similar as "kid" and "niño", yet only the second two are one thing.
 * Words that exclude each other lie apart along a few learned directions, and synonyms do not.
 * These are the log odds of such a contrast, before the two words' own parts.
 */
export const CONTRAST_BASE = -8.8;
export const CONTRAST_PER_SIMILARITY = 6;

// Words.
export const SHIPPED_DIMENSIONS = 128;
/** An unknown word is most often a name or a rare form, so it counts as a fairly rare word. */
export const UNKNOWN_RANK = 30_000;
/** Spellings that are no more alike than this are no evidence. */
export const MINIMUM_SIMILARITY = 0.4;
/** Words after numbers that are this similar name one thing. */
export const SAME_NOUN = 0.5;
