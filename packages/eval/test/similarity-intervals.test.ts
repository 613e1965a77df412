import { describe, expect, it } from "vitest";
import { bootstrapInterval, pearson, similarityIntervals, spearman } from "../src/index.js";
import series from "./fixtures/bootstrap.json" with { type: "json" };

describe("similarityIntervals", () => {
  it("equals the plain bootstrap of each correlation over the scored pairs, ties included", () => {
    const [x, y] = [series.x, series.y.map(Math.round)];
    const options = { samples: 100, seed: 3 };
    const plain = (correlate: typeof pearson) =>
      bootstrapInterval(
        [...x.keys()],
        (drawn) =>
          correlate(
            drawn.map((i) => x[i]),
            drawn.map((i) => y[i]),
          ),
        options,
      );
    expect(similarityIntervals([null, ...x], [9, ...y], options)).toEqual({
      pearson: plain(pearson),
      spearman: plain(spearman),
    });
  });

  it("refuses mismatched gold", () => {
    expect(() => similarityIntervals([1, 2], [1, 2, 3])).toThrow("2 scores but 3 gold scores");
  });
});
