import { expect, test } from "vitest";
import { VectorTable } from "../src/index.js";

const matrix = { rows: 3, columns: 1, data: Float64Array.of(1, 2, 3) };

test("a word is found at its first row, by its exact spelling", () => {
  const table = new VectorTable(["a", "__proto__", "a"], matrix);
  expect(["a", "__proto__", "A"].map((word) => table.indexOf(word))).toEqual([0, 1, -1]);
});

test("words and rows must be equally many", () => {
  expect(() => new VectorTable(["a"], matrix)).toThrow(/1 words and a 3 × 1 matrix/);
});
