import { describe, expect, it } from "vitest";
import { evaluateSimilarity } from "../src/index.js";

describe("evaluateSimilarity", () => {
  it("leaves out unscored pairs and reports them as coverage", () => {
    expect(evaluateSimilarity([0, null, 2, 1], [1, 9, 2, 3])).toEqual({
      pearson: 0.5,
      spearman: 0.5,
      pairs: 4,
      scored: 3,
      coverage: 0.75,
    });
  });

  it("refuses constant or mismatched gold scores", () => {
    expect(() => evaluateSimilarity([1, 2], [3, 3])).toThrow("gold scores are all 3");
    expect(() => evaluateSimilarity([1, 2], [3])).toThrow("2 scores but 1 gold scores");
  });

  it("refuses when nothing was scored", () => {
    expect(() => evaluateSimilarity([null, null], [1, 2])).toThrow("scored pairs number only 0");
  });
});
