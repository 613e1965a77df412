import { VectorTable } from "@clsts/vectors";
import { expect, test } from "vitest";
import { createTableEncoder } from "../src/index.js";

function wordsOf(text, guess) {
  const words = ["Apple", "apple", "BERLIN", "Berlin", "zero", "broken"];
  const data = Float32Array.of(1, 0, 0, 2, 3, 4, 1, 0, 0, 0, Number.NaN, 1);
  const table = Object.assign(new VectorTable(words, { rows: 6, columns: 2, data }), { guess });
  return createTableEncoder(table, { space: "test" }).encode([text])[0].words;
}

test("a word takes its folded spelling's row, or else its first, at unit length", () => {
  expect(wordsOf("APPLE berlin")).toMatchObject([
    { rank: 1, known: true, norm: 2, vector: Float32Array.of(0, 1) },
    { rank: 2, known: true, norm: 5, vector: Float32Array.of(0.6, 0.8) },
  ]);
});

test("a zero or non-finite vector makes its word unknown", () => {
  expect(wordsOf("zero broken")).toMatchObject(Array(2).fill({ known: false, vector: null }));
});

test("an unknown word takes the table's guess, or else its prefix's vector", () => {
  expect(wordsOf("apples")).toMatchObject([{ known: false, vector: Float32Array.of(0, 1) }]);
  expect(wordsOf("apples", () => Float32Array.of(-2, 0))).toMatchObject([
    { vector: Float32Array.of(-1, 0) },
  ]);
});
