import { describe, expect, it } from "vitest";
import { bootstrapInterval, pairedSignificance, pearson } from "../src/index.js";
import scipy from "./fixtures/bootstrap.json" with { type: "json" };

const mean = (values: readonly number[]) => values.reduce((a, b) => a + b) / values.length;
const correlation = (pairs: readonly number[][]) =>
  pearson(
    pairs.map(([x]) => x),
    pairs.map(([, y]) => y),
  );

describe("bootstrapInterval", () => {
  it("agrees with scipy's percentile intervals, within sampling error", () => {
    const pairs = scipy.x.map((x, index) => [x, scipy.y[index]]);
    const ofMean = bootstrapInterval(scipy.x, mean, { samples: 5000 });
    const ofPearson = bootstrapInterval(pairs, correlation, { samples: 5000 });
    const expected = [...scipy.mean, ...scipy.pearson];
    for (const [index, bound] of [
      ofMean.low,
      ofMean.high,
      ofPearson.low,
      ofPearson.high,
    ].entries()) {
      expect(Math.abs(bound - expected[index])).toBeLessThan(0.015);
    }
  });

  it("depends on the seed alone", () => {
    const run = (seed: number) => bootstrapInterval(scipy.x, mean, { seed });
    expect(run(1)).toEqual(run(1));
    expect(run(1)).not.toEqual(run(2));
  });

  it("counts the resamples that define no figure: half of them, for two points", () => {
    const { undefinedSamples } = bootstrapInterval(
      [
        [0, 0],
        [1, 1],
      ],
      correlation,
    );
    expect(Math.abs(undefinedSamples - 500)).toBeLessThan(60);
  });

  it("stops at an aborted signal", () => {
    const signal = AbortSignal.abort(new Error("stopped"));
    expect(() => bootstrapInterval([1, 2], mean, { signal })).toThrow("stopped");
  });

  it("refuses too few items, bad options and a statistic with no value", () => {
    expect(() => bootstrapInterval([1], mean)).toThrow("only 1");
    expect(() => bootstrapInterval([1, 2], mean, { alpha: 5 })).toThrow("alpha is 5");
    expect(() => bootstrapInterval([1, 2], mean, { samples: 0 })).toThrow("samples is 0");
    expect(() => bootstrapInterval([1, 2], () => Number.NaN)).toThrow("no finite value");
  });
});

describe("pairedSignificance", () => {
  it("finds a small but steady gain that separate intervals would hide", () => {
    const result = pairedSignificance(
      scipy.x.map((x) => x + 0.01),
      scipy.x,
      mean,
    );
    expect(result).toMatchObject({ p: 2 / 1001, significant: true });
    expect(result.estimate).toBeCloseTo(0.01, 10);
  });

  it("finds no difference between a system and itself", () => {
    expect(pairedSignificance(scipy.x, scipy.x, mean)).toMatchObject({ p: 1, significant: false });
  });

  it("gives twice the binomial chance that a resample misses the two items that differ", () => {
    const hits = (count: number) => Array.from({ length: 20 }, (_, item) => Number(item < count));
    const { p } = pairedSignificance(hits(10), hits(12), mean, { samples: 10_000 });
    expect(Math.abs(p - 2 * 0.9 ** 20)).toBeLessThan(0.02);
  });

  it("refuses systems with different numbers of items", () => {
    expect(() => pairedSignificance([1, 2], [1], mean)).toThrow("but 1 of the second");
  });
});
