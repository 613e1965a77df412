import { expect, it } from "vitest";
import { balancePairs, identicalWordPairs, usablePairs } from "../src/pairs.js";
import { fromRows, withCode } from "./spaces.js";

it("pairs words across accents and scripts, each with its most frequent match", () => {
  const pairs = identicalWordPairs(["perro", "melón", "радио"], ["radio", "melon", "mélon"]);
  expect(pairs).toEqual([
    { source: 1, target: 1 },
    { source: 2, target: 0 },
  ]);
});

it("drops a repeated pair, and discounts ambiguous and rare words", () => {
  const rows = [
    [0, 0],
    [0, 0],
    [1, 1],
    [1, 2],
    [6000, 3],
  ];
  const pairs = balancePairs(rows.map(([source, target]) => ({ source, target })));
  const halved = expect.closeTo(Math.SQRT1_2);
  expect(pairs.map(({ weight }) => weight)).toEqual([1, halved, halved, 0.5]);
});

it.each([
  ["no pairs", [], "CLSTS_TOO_FEW_PAIRS"],
  ["an unknown word", [{ source: -1, target: 0 }], "CLSTS_INVALID_PAIRS"],
  ["a weight that is NaN", [{ source: 0, target: 0, weight: Number.NaN }], "CLSTS_INVALID_PAIRS"],
])("refuses %s", (_, pairs, code) => {
  const vectors = fromRows([1, 0]);
  expect(() => usablePairs({ source: vectors, target: vectors, pairs })).toThrow(withCode(code));
});
