import { type BootstrapOptions, bootstrapInterval, type Interval } from "./bootstrap.js";
import { pearson } from "./correlation.js";
import { evaluateSimilarity } from "./similarity.js";

type Draw = readonly number[];

/**
 * Bootstrap intervals for the correlations of `evaluateSimilarity`, over the scored pairs.
 *
 * @throws As {@link evaluateSimilarity} and {@link bootstrapInterval} do.
 */
export function similarityIntervals(
  scores: readonly (number | null)[],
  gold: readonly number[],
  options: BootstrapOptions = {},
): { pearson: Interval; spearman: Interval } {
  // Its errors name the scores and the gold, where those of a resample would not.
  evaluateSimilarity(scores, gold);
  const given = scores.filter((score) => score !== null);
  const expected = gold.filter((_, pair) => scores[pair] !== null);

  function interval(view: (values: number[]) => (drawn: Draw) => number[], half: number) {
    const [x, y] = [view(given), view(expected)];
    return bootstrapInterval([...given.keys()], (drawn) => pearson(x(drawn), y(drawn)), {
      ...options,
      onProgress: (done, total) => options.onProgress?.(half * total + done, 2 * total),
    });
  }
  return { pearson: interval(drawnValues, 0), spearman: interval(drawnRanks, 1) };
}

function drawnValues(values: number[]): (drawn: Draw) => number[] {
  return (drawn) => drawn.map((index) => values[index]);
}

/** Sorts once. A resample is then ranked by counting how often it holds each distinct value. */
function drawnRanks(values: number[]): (drawn: Draw) => number[] {
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  const levelOf = new Map(distinct.map((value, level) => [value, level]));
  const levels = values.map((value) => levelOf.get(value) ?? 0);
  return (drawn) => {
    const below = new Uint32Array(distinct.length + 1);
    for (const index of drawn) below[levels[index] + 1]++;
    for (let level = 1; level < below.length; level++) below[level] += below[level - 1];
    return drawn.map((index) => (below[levels[index]] + below[levels[index] + 1] + 1) / 2);
  };
}
