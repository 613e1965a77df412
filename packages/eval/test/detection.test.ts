import { describe, expect, it } from "vitest";
import { evaluateDetection, precisionRecallCurve, recallAtPrecision } from "../src/index.js";
import scikit from "./fixtures/scikit-learn.json" with { type: "json" };

describe("evaluateDetection", () => {
  it.each(scikit)("equals scikit-learn on $name scores", ({ scores, gold, ...expected }) => {
    const curve = precisionRecallCurve(scores, gold);
    expect(curve.map((point) => [point.threshold, point.precision, point.recall])).toEqual(
      expected.curve.map((point) => point.map((value) => expect.closeTo(value, 12))),
    );
    expect(evaluateDetection(scores, gold)).toMatchObject({
      averagePrecision: expect.closeTo(expected.average, 12),
      recallAt80: expected.recallAt80,
    });
  });

  it("counts an unscored true pair as missed", () => {
    expect(evaluateDetection([2, null, 1, null], [true, true, false, false])).toEqual({
      averagePrecision: 0.5,
      recallAt90: 0.5,
      recallAt80: 0.5,
      pairs: 4,
      positives: 2,
      scored: 2,
      coverage: 0.5,
    });
  });

  it("refuses constant or mismatched gold, NaN, and a precision in percent", () => {
    expect(() => evaluateDetection([1, 2], [true, true])).toThrow("2 of 2 gold labels");
    expect(() => evaluateDetection([1, 2], [false, false])).toThrow("0 of 2 gold labels");
    expect(() => evaluateDetection([1], [true, false])).toThrow("1 scores but 2 gold labels");
    expect(() => evaluateDetection([1, Number.NaN], [true, false])).toThrow("NaN at index 1");
    expect(() => recallAtPrecision([], 90)).toThrow("precision is 90");
  });
});
