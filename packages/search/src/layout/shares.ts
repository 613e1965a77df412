/** What a text's weights add up to in the integer kernels: the most that an int16 holds. */
export const TOTAL_WEIGHT = 32_767;

/** A kernel's sum over a text whose every word has a similarity of 1. */
export const PERFECT = 255 * TOTAL_WEIGHT;
