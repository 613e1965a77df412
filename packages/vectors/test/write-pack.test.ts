import { fold } from "@clsts/text";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { parsePack, VectorTable, writePack } from "../src/index.js";
import { transformPack } from "../src/internal.js";

const OPTIONS = {
  language: "de",
  space: "test",
  licence: "CC0-1.0",
  sources: [{ name: "Made up", licence: "MIT", url: "https://example.org" }],
};

function tableOf(words: string[], rows: number[][]): VectorTable {
  const data = Float32Array.from(rows.flat());
  return new VectorTable(words, { rows: rows.length, columns: rows[0].length, data });
}

function gaussianRows(count: number, columns: number): number[][] {
  let state = 1;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const gaussian = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  return Array.from({ length: count }, () => Array.from({ length: columns }, gaussian));
}

test("a pack finds words as a list of their distinct keys would", () => {
  const word = fc.oneof(fc.string({ minLength: 1 }), fc.stringMatching(/^[aAñ中]{1,3}$/));
  const lists = fc.array(word, { minLength: 1, maxLength: 80, size: "max" });
  const property = fc.property(lists, fc.array(word), (words, others) => {
    const pack = parsePack(writePack(tableOf(words, gaussianRows(words.length, 3)), OPTIONS));
    const keys = [...new Set(words.map(fold))];
    expect(Array.from({ length: pack.size }, (_, row) => pack.wordAt(row))).toEqual(keys);
    for (const key of [...keys, ...others]) expect(pack.indexOf(key)).toBe(keys.indexOf(key));
  });
  fc.assert(property);
});

// The best 16 fixed levels for a Gaussian leave 0.0095 of its variance: a cosine of 0.9952.
test.each([
  [4, 0.9952],
  [8, 0.9999],
] as const)("%i bits keep a mean cosine above %f, at unit length", (bits, least) => {
  const rows = gaussianRows(500, 65);
  const table = tableOf([...rows.keys()].map(String), rows);
  const pack = parsePack(writePack(table, { ...OPTIONS, bits }));
  let total = 0;
  for (const [index, row] of rows.entries()) {
    const decoded = pack.vectorAt(index);
    expect(Math.hypot(...decoded)).toBeCloseTo(1, 5);
    total += row.reduce((sum, value, at) => sum + value * decoded[at], 0) / Math.hypot(...row);
  }
  expect(total / rows.length).toBeGreaterThan(least);
});

test("duplicates, unusable words and unusable vectors are left out and reported", () => {
  const words = ["Maß", "MASS", "x".repeat(256), "null", "nan", "inf"];
  const rows = [2, 1, 1, 0, Number.NaN, Number.POSITIVE_INFINITY].map((value) => [value, 0]);
  const onSkip = vi.fn();
  const pack = parsePack(writePack(tableOf(words, rows), { ...OPTIONS, onSkip }));
  expect(pack).toMatchObject({ ...OPTIONS, size: 1, bits: 4 });
  expect([...pack.vectorAt(pack.indexOf("mass"))]).toEqual([1, 0]);
  expect(onSkip.mock.calls).toEqual([
    ["MASS", "duplicate"],
    [words[2], "unusable-word"],
    ...words.slice(3).map((word) => [word, "unusable-vector"]),
  ]);
});

test("a table with nothing usable and incomplete metadata are refused", () => {
  expect(() => writePack(tableOf(["a"], [[0]]), OPTIONS)).toThrow(/None of the table's/);
  expect(() => writePack(tableOf(["a"], [[1]]), { ...OPTIONS, space: "" })).toThrow(/"space"/);
});

test("a word keeps its weight to within 1.5%, whichever words before it are left out", () => {
  const table = tableOf(["the", "The", "dog", "axolotl", "a"], gaussianRows(5, 3));
  const weights = Float32Array.of(3, 500, 61.5, 1e6, 0.01);
  const pack = parsePack(writePack(table, { ...OPTIONS, weights }));
  for (const [row, weight] of [3, 61.5, 1579, 1].entries()) {
    expect(Math.abs(pack.weightAt(row) / weight - 1)).toBeLessThan(0.015);
  }
  const moved = parsePack(transformPack(pack, { space: "other", transform: (rows) => rows }));
  for (const row of [0, 1, 2, 3]) expect(moved.weightAt(row)).toBe(pack.weightAt(row));
  expect(parsePack(writePack(table, OPTIONS)).weightAt(0)).toBeUndefined();
});

test.each([
  [[1], /1 weights for 2 words/],
  [[1, 0], /"dog" is 0/],
  [[Number.NaN, 1], /"the" is NaN/],
])("the weights %j are refused", (weights, message) => {
  const table = tableOf(["the", "dog"], gaussianRows(2, 3));
  expect(() => writePack(table, { ...OPTIONS, weights: Float32Array.from(weights) })).toThrow(
    message,
  );
});

test("a pack matches prefixes as a scan of its words would", () => {
  const word = fc
    .array(fc.constantFrom("a", "б", "в", "𐐨"), { minLength: 1, maxLength: 4 })
    .chain((end) => fc.constantFrom("", "aб", "aбв").map((start) => start + end.join("")));
  const lists = fc.uniqueArray(word, { minLength: 1, maxLength: 60, size: "max" });
  const property = fc.property(lists, fc.array(word), (words, others) => {
    const pack = parsePack(writePack(tableOf(words, gaussianRows(words.length, 3)), OPTIONS));
    for (const other of others) {
      const letters = [...other];
      const prefixes = letters.map((_, at) => letters.slice(0, at + 1).join("")).slice(3);
      const prefix = prefixes.findLast((start) => words.some((w) => w.startsWith(start))) ?? "";
      const rows = [...words.keys()].filter((row) => prefix && words[row].startsWith(prefix));
      const starts = letters.map((_, at) => letters.slice(0, at + 1).join(""));
      const begun = starts.filter((start) => words.some((word) => word.startsWith(start)));
      expect(begun.filter(pack.mayBegin)).toEqual(begun);
      expect(pack.matchPrefix(other)).toEqual({ prefix, rows });
    }
  });
  fc.assert(property);
});
