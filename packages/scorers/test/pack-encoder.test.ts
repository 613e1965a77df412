import { parsePack, writePack } from "@clsts/vectors";
import { expect, test } from "vitest";
import { createEncoder } from "../src/index.js";

const table = {
  words: ["<in", "inj", "nja", "<19"],
  vectors: { rows: 4, columns: 2, data: Float32Array.of(1, 0, 0, 1, 0, 1, 1, 1) },
};
const bytes = writePack(
  { words: [], vectors: { rows: 0, columns: 2, data: new Float32Array() } },
  {
    ...{ language: "xh", space: "toy", licence: "CC0-1.0", sources: [] },
    ngrams: { shortest: 3, longest: 3, table, composedWords: ["into"] },
  },
);

test("an unlisted word is known by half of its n-grams, and is a guess by fewer", () => {
  const [{ words }] = createEncoder(parsePack(bytes)).encode(["into Inja indoda dog 1994"]);
  expect(words.map(({ known }) => known)).toEqual([true, true, false, false, false]);
  expect(words.map(({ vector }) => vector !== null)).toEqual([true, true, true, false, false]);
  expect(words[1].vector?.[1]).toBeCloseTo(2 / Math.sqrt(5), 1);
});
