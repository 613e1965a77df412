const ROUNDS = 500;

/** How many of the ascending `values` are below `limit`. */
export function countBelow(values: Float32Array, limit: number): number {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The points at which the nearest of the ascending `levels` changes. */
export function boundariesOf(levels: Float32Array): Float32Array {
  return levels.slice(1).map((level, index) => (levels[index] + level) / 2);
}

/**
 * Ascending levels that round `sample` with a locally least squared error, by Lloyd's algorithm:
 * each level moves to the mean of the values nearest to it.
 */
export function lloydMaxLevels(sample: Float32Array, count: number): Float32Array {
  const sorted = sample.toSorted();
  const sums = new Float64Array(sorted.length + 1);
  for (let index = 0; index < sorted.length; index++) sums[index + 1] = sums[index] + sorted[index];

  // Evenly spaced levels reach the tails at once; from quantiles, 256 levels would barely move.
  const lowest = sorted[0];
  const step = (sorted[sorted.length - 1] - lowest) / (count - 1);
  const levels = Float32Array.from({ length: count }, (_, level) => lowest + level * step);
  for (let round = 0; round < ROUNDS; round++) {
    const boundaries = boundariesOf(levels);
    let start = 0;
    for (let level = 0; level < count; level++) {
      const end = level < count - 1 ? countBelow(sorted, boundaries[level]) : sorted.length;
      if (end > start) levels[level] = (sums[end] - sums[start]) / (end - start);
      start = end;
    }
  }
  return levels;
}
