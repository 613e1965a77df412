import fc from "fast-check";
import { expect, test } from "vitest";
import { topK } from "../src/index.js";

test("the top k are the start of a stable sort, without NaN", () => {
  const value = fc.oneof(fc.double(), fc.constantFrom(0, 1, Number.NaN, -Infinity, Infinity));
  const property = fc.property(fc.array(value, { size: "medium" }), fc.nat(40), (values, k) => {
    const sorted = [...values.keys()]
      .filter((index) => !Number.isNaN(values[index]))
      .sort((a, b) => values[b] - values[a] || a - b);
    expect([...topK(values, k)]).toEqual(sorted.slice(0, k));
  });
  fc.assert(property, { numRuns: 500 });
});
