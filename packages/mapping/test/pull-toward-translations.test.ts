import { it } from "vitest";
import { pullTowardTranslations } from "../src/packs/pull-toward-translations.js";
import { normalizeRows } from "../src/unit-vectors.js";
import { diagonalPairs, expectClose, fromRows } from "./spaces.js";

const source = fromRows([1, 0], [0, -1]);
const target = fromRows([0, 1], [0.6, -0.8]);

it("moves a paired word halfway to its translation and leaves the others", () => {
  const pulled = pullTowardTranslations({ source, target, pairs: diagonalPairs(1) });
  expectClose(pulled, fromRows([Math.SQRT1_2, Math.SQRT1_2], [0, -1]));
});

it("shares the pull by weight times exp(cosine / 0.2)", () => {
  const pairs = [
    { source: 0, target: 0, weight: 3 },
    { source: 0, target: 1 },
  ];
  const near = Math.exp(3) / (3 + Math.exp(3));
  const pulled = pullTowardTranslations({ source, target, pairs });
  expectClose(pulled, normalizeRows(fromRows([1 + 0.6 * near, 1 - near - 0.8 * near], [0, -1])));
});
