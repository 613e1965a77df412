// Texts are classed by length, so that a kernel can favour some lengths in a whole corpus at once.

/** Band 0 holds the passages that are not to be found. */
export const BANDS = 32;

/** The logarithm of the ratio between neighbouring bands' lengths. */
export const BAND_STEP = Math.LN2 / 3;

export function bandOf(bulk: number): number {
  return Math.max(1, Math.min(BANDS - 1, Math.round(Math.log(bulk) / BAND_STEP)));
}
