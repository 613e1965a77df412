/** What a text's weights add up to: the most that an int16 holds. */
export const TOTAL_WEIGHT = 32_767;

/** The kernels' sum over both directions for two equal texts: an association of 1. */
export const PERFECT = 2 * 255 * TOTAL_WEIGHT;

/**
 * Turns the weights from `first` up to `end` into whole shares, at the same places in `shares`.
 * Rounding the running total, not each share, makes them add up exactly.
 */
export function shareOut(
  shares: Int16Array,
  weights: ArrayLike<number>,
  first: number,
  end: number,
): void {
  let total = 0;
  for (let at = first; at < end; at++) total += weights[at];
  for (let at = first, sum = 0, given = 0; at < end; at++) {
    sum += weights[at];
    const due = Math.floor((sum / total) * TOTAL_WEIGHT + 0.5);
    shares[at] = due - given;
    given = due;
  }
}
