import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parsePack, writePack } from "../src/index.js";
import { readContainer, transformPack, wordNgrams, writeContainer } from "../src/internal.js";

const FORMAT = { kind: "pack", version: 2 };
const about = { language: "xh", space: "toy", licence: "CC0-1.0", sources: [], bits: 8 as const };
const table = (rows: Record<string, number[]>) => ({
  words: Object.keys(rows),
  vectors: {
    rows: Object.keys(rows).length,
    columns: 3,
    data: Float32Array.from(Object.values(rows).flat()),
  },
});
const ngrams = {
  shortest: 3,
  longest: 4,
  table: table({ "<in": [3, 0, 0], "nja>": [0, 4, 0], "<izinja>": [0, 0, 3] }),
  composedWords: ["Inja", "ke", "izinja"],
};
const bytes = writePack(table({ ke: [0, 0, 2] }), { ...about, ngrams });
const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 1.5));

test("a word's n-grams are the marked word and its runs of code points", () => {
  expect(wordNgrams("a𐐨b", ngrams)).toEqual(["<a𐐨b>", "<a𐐨", "a𐐨b", "𐐨b>", "<a𐐨b", "a𐐨b>"]);
  expect(wordNgrams("a", ngrams)).toEqual(["<a>"]);
  expect(wordNgrams("", ngrams)).toEqual([]);
});

test.each([
  ["a new pack", () => bytes],
  [
    "the kept version 2 pack",
    () => readFileSync(new URL("fixtures/version-2.pack", import.meta.url)),
  ],
])("in %s, words without a vector are the sums of their n-grams", (_, read) => {
  const pack = parsePack(read());
  expect(pack).toMatchObject({ formatVersion: 2, size: 3, ngrams: { size: 3, composedWords: 2 } });
  expect([...pack.vectorAt(pack.indexOf("ke"))]).toEqual(near(0, 0, 1));
  expect([...pack.vectorAt(pack.indexOf("inja"))]).toEqual(near(0.6, 0.8, 0));
  expect([...pack.vectorAt(pack.indexOf("izinja"))]).toEqual(near(0, 0.8, 0.6));
  expect([...(pack.ngrams?.compose("indoda") ?? [])]).toEqual(near(1, 0, 0));
  expect([...(pack.ngrams?.compose("dog") ?? [])]).toEqual([0, 0, 0]);
});

test("a pack without n-grams is still written in version 1", () => {
  expect(parsePack(writePack(table({ ke: [0, 0, 2] }), about)).formatVersion).toBe(1);
});

test("a transformed pack composes the transformed vectors, though no word has its own", () => {
  const moved = transformPack(parsePack(writePack(table({}), { ...about, ngrams })), {
    space: "flat",
    transform: ({ rows, data }) => ({
      rows,
      columns: 2,
      data: Float32Array.from({ length: 2 * rows }, (_, at) =>
        at % 2 ? 4 * data[3 * (at >> 1)] : 1.25 * data[3 * (at >> 1) + 1],
      ),
    }),
  });
  const pack = parsePack(moved);
  expect(pack).toMatchObject({ space: "flat", dimensions: 2, language: "xh", size: 3 });
  expect([...pack.vectorAt(0)]).toEqual(near(5 / 13, 12 / 13));
});

test.each([
  { size: 4 },
  { composedWords: 1 },
  { composedWords: 9 },
  { shortest: 5 },
  { longest: 1e9 },
])("a pack that falsely claims n-grams of %o is refused", (claim) => {
  const sections = Object.fromEntries(readContainer(bytes, { ...FORMAT, name: "" }).sections);
  const metadata = JSON.parse(new TextDecoder().decode(sections.metadata));
  Object.assign(metadata.ngrams, claim);
  sections.metadata = new TextEncoder().encode(JSON.stringify(metadata));
  expect(() => parsePack(writeContainer(sections, FORMAT))).toThrow(/not a valid pack/);
});
