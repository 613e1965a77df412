import { randomBits } from "@clsts/kernels/internal";

/**
 * `size` of the numbers below `count`, or all of them, in ascending order. With the same seed a
 * larger sample holds every smaller one, so systems with different budgets share their queries.
 */
export function sampleQueries(count: number, size: number, seed: number): number[] {
  const draws = Array.from({ length: count }, randomBits(seed));
  return [...draws.keys()]
    .sort((a, b) => draws[a] - draws[b] || a - b)
    .slice(0, size)
    .sort((a, b) => a - b);
}
