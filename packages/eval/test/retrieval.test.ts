import { describe, expect, it } from "vitest";
import { evaluateRetrieval, precisionAtK } from "../src/index.js";

const rankings = [[0, 1], [0, 1], [], [9, 8, 7, 6, 5, 3]];

describe("evaluateRetrieval", () => {
  it("counts an unanswered query as a miss", () => {
    const expected = { p1: 0.25, p5: 0.5, queries: 4, answered: 3, coverage: 0.75 };
    expect(evaluateRetrieval(rankings)).toEqual(expected);
  });

  it("refuses an empty set of queries", () => {
    expect(() => evaluateRetrieval([])).toThrow("no queries");
  });
});

describe("precisionAtK", () => {
  it("looks at the first k candidates", () => {
    expect(precisionAtK(rankings, 6)).toBe(0.75);
  });

  it("refuses a k below 1", () => {
    expect(() => precisionAtK(rankings, 0)).toThrow("k is 0");
  });
});
