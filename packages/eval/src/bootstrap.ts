import { inputError } from "@clsts/errors";
import type { Control } from "@clsts/kernels";
import { assertCount, assertSameLength } from "./assertions.js";
import { createDice } from "./dice.js";
import { isUndefinedFigure } from "./errors.js";

/** A figure over items. Where it has none it gives `NaN`, or throws as this package's metrics do. */
export type Statistic<Item> = (items: readonly Item[]) => number;

/** `onProgress` counts in resamples. */
export interface BootstrapOptions extends Control {
  /** Default: 0. */
  seed?: number;
  /** How many resamples to draw. Default: 1,000. */
  samples?: number;
  /** The interval's confidence is `1 - alpha`. Default: 0.05. */
  alpha?: number;
}

export interface Interval {
  /** The statistic on the items as given. */
  estimate: number;
  low: number;
  high: number;
  /** The resamples on which the statistic had no value. The bounds come from the others. */
  undefinedSamples: number;
}

/** The interval is that of the first system's figure minus the second's. */
export interface Significance extends Interval {
  /** Two-sided: twice the share of resampled differences on the rarer side of zero. Never 0. */
  p: number;
  /** `p < alpha`. */
  significant: boolean;
}

const ALPHA = 0.05;

/**
 * The percentile bootstrap interval (Efron 1979) of a statistic over independent items.
 *
 * @throws `CLSTS_INVALID_EVALUATION` for fewer than two items or a wrong option, and
 * `CLSTS_UNDEFINED_METRIC` if the statistic has no value on the items or on every resample.
 */
export function bootstrapInterval<Item>(
  items: readonly Item[],
  statistic: Statistic<Item>,
  options: BootstrapOptions = {},
): Interval {
  return resample(items, statistic, options).interval;
}

/**
 * Whether two systems differ, by the paired bootstrap (Koehn 2004). `first[i]` and `second[i]` are
 * their outcomes on the same item, and are drawn together.
 *
 * @throws As {@link bootstrapInterval} does, and if the lists differ in length.
 */
export function pairedSignificance<Item>(
  first: readonly Item[],
  second: readonly Item[],
  statistic: Statistic<Item>,
  options: BootstrapOptions = {},
): Significance {
  assertSameLength({ "items of the first system": first.length, "of the second": second.length });
  const difference: Statistic<number> = (drawn) =>
    statistic(drawn.map((item) => first[item])) - statistic(drawn.map((item) => second[item]));
  const { interval, values } = resample([...first.keys()], difference, options);
  const rarer = Math.min(
    values.filter((value) => value <= 0).length,
    values.filter((value) => value >= 0).length,
  );
  // The added ones keep p from claiming more than this many samples can show.
  const p = Math.min(1, (2 * (rarer + 1)) / (values.length + 1));
  return { ...interval, p, significant: p < (options.alpha ?? ALPHA) };
}

function resample<Item>(
  items: readonly Item[],
  statistic: Statistic<Item>,
  { seed = 0, samples = 1000, alpha = ALPHA, signal, onProgress }: BootstrapOptions,
): { interval: Interval; values: number[] } {
  assertCount(samples, "samples");
  if (!(alpha > 0 && alpha < 1)) {
    const message = `alpha is ${alpha}. Give a number between 0 and 1, such as 0.05.`;
    throw inputError("CLSTS_INVALID_EVALUATION", message);
  }
  if (items.length < 2) {
    const message = `The items number only ${items.length}. Resampling needs at least two.`;
    throw inputError("CLSTS_INVALID_EVALUATION", message);
  }
  const estimate = statistic(items);
  const roll = createDice(seed);
  const draw = () => items[roll(items.length)];
  const values: number[] = [];
  for (let sample = 1; sample <= samples; sample++) {
    signal?.throwIfAborted();
    const value = attempt(statistic, items.map(draw));
    if (Number.isFinite(value)) values.push(value);
    onProgress?.(sample, samples);
  }
  if (!Number.isFinite(estimate) || values.length === 0) {
    const message = "The statistic has no finite value on these items. Give more varied ones.";
    throw inputError("CLSTS_UNDEFINED_METRIC", message);
  }
  values.sort((a, b) => a - b);
  const [low, high] = [alpha / 2, 1 - alpha / 2].map((share) => quantile(values, share));
  return { interval: { estimate, low, high, undefinedSamples: samples - values.length }, values };
}

function attempt<Item>(statistic: Statistic<Item>, items: readonly Item[]): number {
  try {
    return statistic(items);
  } catch (error) {
    if (isUndefinedFigure(error)) return Number.NaN;
    throw error;
  }
}

/** Interpolates linearly, as NumPy does by default. */
function quantile(sorted: readonly number[], share: number): number {
  const position = share * (sorted.length - 1);
  const below = sorted[Math.floor(position)];
  return below + (position % 1) * (sorted[Math.ceil(position)] - below);
}
