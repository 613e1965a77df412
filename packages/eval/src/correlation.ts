import { assertSameLength, assertVaries } from "./assertions.js";

/**
 * Pearson's linear correlation, from -1 to 1.
 *
 * @throws `CLSTS_UNDEFINED_METRIC` for an empty or constant series, and `CLSTS_INVALID_EVALUATION`
 * for unequal lengths or a value that is not finite.
 */
export function pearson(x: ArrayLike<number>, y: ArrayLike<number>): number {
  const [first, second] = checked(x, y).map(deviations);
  const cosine = dot(first, second) / Math.sqrt(dot(first, first) * dot(second, second));
  return Math.max(-1, Math.min(1, cosine));
}

/**
 * Spearman's rank correlation. Tied values share the mean of their ranks.
 *
 * @throws As {@link pearson} does.
 */
export function spearman(x: ArrayLike<number>, y: ArrayLike<number>): number {
  const [first, second] = checked(x, y).map(ranks);
  return pearson(first, second);
}

function checked(x: ArrayLike<number>, y: ArrayLike<number>): number[][] {
  assertSameLength({ "x values": x.length, "y values": y.length });
  const series = [Array.from(x), Array.from(y)];
  assertVaries(series[0], "x values");
  assertVaries(series[1], "y values");
  return series;
}

/** Deviations from the mean, scaled so that their squares neither overflow nor vanish. */
function deviations(values: number[]): number[] {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value - mean)), 0);
  return values.map((value) => (value - mean) / largest);
}

function dot(x: number[], y: number[]): number {
  return x.reduce((sum, value, index) => sum + value * y[index], 0);
}

function ranks(values: number[]): number[] {
  const order = [...values.keys()].sort((a, b) => values[a] - values[b]);
  const result = new Array<number>(values.length);
  for (let start = 0, end = 0; start < order.length; start = end) {
    while (end < order.length && values[order[end]] === values[order[start]]) end++;
    for (const index of order.slice(start, end)) result[index] = (start + end + 1) / 2;
  }
  return result;
}
