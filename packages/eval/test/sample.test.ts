import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sampleQueries } from "../src/internal.js";

describe("sampleQueries", () => {
  it("draws distinct queries in order, all of which a larger sample holds", () => {
    fc.assert(
      fc.property(fc.nat(50), fc.nat(60), fc.nat(), (count, size, seed) => {
        const sample = sampleQueries(count, size, seed);
        expect(sample).toHaveLength(Math.min(count, size));
        expect(sample).toEqual([...Array(count).keys()].filter((query) => sample.includes(query)));
        expect(sampleQueries(count, size + 3, seed)).toEqual(expect.arrayContaining(sample));
      }),
    );
  });

  it("favours no query", () => {
    const drawn = Array.from({ length: 2000 }, (_, seed) => sampleQueries(4, 1, seed)[0]);
    for (const query of [0, 1, 2, 3]) {
      expect(drawn.filter((one) => one === query).length / 2000).toBeCloseTo(0.25, 1);
    }
  });
});
