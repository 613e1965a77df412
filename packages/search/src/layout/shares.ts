import { TOTAL_WEIGHT } from "@clsts/kernels/internal";

export { TOTAL_WEIGHT };

/** A kernel's sum over a text whose every word has a similarity of 1. */
export const PERFECT = 255 * TOTAL_WEIGHT;
