import fc from "fast-check";

/** Draws a test's data from one seed, which is far quicker than an arbitrary for each cell. */
export class Sampler {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** From `least` to `most`, both included. */
  integer(least: number, most: number): number {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return least + Math.floor((this.#state / 2_147_483_647) * (most - least + 1));
  }

  integers(count: number, least: number, most: number): number[] {
    return Array.from({ length: count }, () => this.integer(least, most));
  }

  unitVectors(count: number, dimensions: number): Float32Array[] {
    return Array.from({ length: count }, () => {
      const values = this.integers(dimensions, -1000, 999).map((value) => value + 0.5);
      const length = Math.hypot(...values);
      return Float32Array.from(values, (value) => value / length);
    });
  }
}

export const seeds = fc.noBias(fc.integer({ min: 1, max: 2_147_483_646 }));

export function dot(first: ArrayLike<number>, second: ArrayLike<number>): number {
  return Array.from(first).reduce((sum, value, k) => sum + value * second[k], 0);
}

/** NaN or Infinity if the two cannot be compared, which fails any bound. */
export function largestDifference(first: ArrayLike<number>, second: ArrayLike<number>): number {
  if (first.length !== second.length) return Number.POSITIVE_INFINITY;
  return Array.from(first).reduce(
    (most, value, k) => Math.max(most, Math.abs(value - second[k])),
    0,
  );
}
