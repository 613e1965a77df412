import { describe, expect, it } from "vitest";
import { createArena, randomBits, SPARE, TABLE_BYTES, viewsOfTable } from "../src/internal.js";

const twins = [true, false].map((simd) => {
  const { buffer, kernels } = createArena(TABLE_BYTES, { simd });
  return { buffer, kernels, views: viewsOfTable(buffer) };
});

/** Runs a kernel and its twin on the same seeded data, and gives both results. */
function both(seed, run) {
  return twins.map((twin) => {
    const bits = randomBits(seed);
    return run(twin, () => (bits() >>> 0) / 2 ** 32);
  });
}

function expectClose([ours, plain], digits) {
  expect(ours).toEqual(plain.map((value) => expect.closeTo(value, digits)));
}

const fill = (array, count, make) => array.set(Array.from({ length: count }, make));

describe.each([1, 2, 3, 4, 5])("with seed %i, the word kernels equal their twins", (seed) => {
  it("in raising to spelling", () => {
    const [ours, plain] = both(seed, ({ kernels, views }, random) => {
      for (let entry = 0; entry < 20; entry++) {
        const hashes = [3, 67, 9, 40, 41, 105, 500, 777].filter(() => random() < entry / 20);
        hashes.sort((a, b) => a - b);
        const mask = (half) =>
          hashes.reduce((all, hash) => ((hash & 32) === half ? all | (1 << hash) : all), 0);
        views.trigrams.set(hashes, 8 * entry);
        views.spellings.set([mask(0), mask(32), 8 * entry, hashes.length], 4 * entry);
      }
      for (const list of [views.source, views.target]) fill(list, 13, () => 20 * random());
      fill(views.products, 143, () => 2 * random() - 1);
      kernels.raiseToSpelling(11, 13, 0.4);
      return [...views.products.subarray(0, 143)];
    });
    expect(ours).toEqual(plain);
  });

  it.each([0, -Infinity])("in a layer whose least output is %d", (least) => {
    const results = both(seed, ({ buffer, kernels, views }, random) => {
      fill(new Int8Array(buffer, SPARE), 8 * 48, () => 256 * random());
      fill(new Float32Array(buffer, SPARE + 8 * 48), 16, () => random() / 50);
      fill(views.vectors, 48, () => random() - 0.5);
      kernels.layer(views.traits.byteOffset, SPARE, 8, views.vectors.byteOffset, 48, least);
      return [...views.traits.subarray(0, 8)];
    });
    expectClose(results, 5);
  });

  it("in weighing a pair", () => {
    const results = both(seed, ({ kernels, views }, random) => {
      fill(views.weights, 20, () => 1 + 50 * random());
      fill(views.traits, 20 * 32, () => Math.max(0, random() - 0.2));
      fill(views.polarities, 128, () => random() - 0.5);
      for (const list of [views.source, views.target]) fill(list, 7, () => 20 * random());
      fill(views.products, 35, () => random() - 0.2);
      fill(views.closest, 24, random);
      views.solver.set([2, -1, 0, 4, 1, -1, 3]);
      kernels.survey(7, 5, 0.6);
      return [...views.survey, kernels.weighContrasts(7, 5, -4, 6), kernels.opposition(0, 1)];
    });
    expectClose(results, 5);
  });
});
