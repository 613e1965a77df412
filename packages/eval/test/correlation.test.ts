import { describe, expect, it } from "vitest";
import { pearson, spearman } from "../src/index.js";
import scipy from "./fixtures/scipy.json" with { type: "json" };

describe("pearson and spearman", () => {
  it.each(scipy)("equal scipy on $name series", ({ x, y, r, rho }) => {
    expect(pearson(x, y)).toBeCloseTo(r, 10);
    expect(spearman(Float64Array.from(x), y)).toBeCloseTo(rho, 12);
  });

  it.each([pearson, spearman])("refuse series that define no correlation", (correlate) => {
    expect(() => correlate([1, 2], [1, 2, 3])).toThrow("2 x values but 3 y values");
    expect(() => correlate([0.1, 0.1, 0.1], [1, 2, 3])).toThrow("x values are all 0.1");
    expect(() => correlate([1, 2], [1, Number.NaN])).toThrow("NaN at index 1");
    expect(() => correlate([], [])).toThrow("number only 0");
  });
});
