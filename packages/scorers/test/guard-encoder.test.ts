import { VectorTable } from "@clsts/vectors";
import { expect, test } from "vitest";
import { createTableEncoder, type EncodedText, type Encoder } from "../src/index.js";
import { guardEncoder } from "../src/internal.js";

const table = new VectorTable(["dog", "cat"], {
  rows: 2,
  columns: 2,
  data: Float32Array.of(3, 4, 0, 2),
});
const own = createTableEncoder(table, { language: "en", space: "demo" });
const TEXTS = ["dog", "dog cat zebra"];

/** Stands for an encoder in plain JavaScript, which no compiler has seen. */
function spoiled(spoil: (texts: EncodedText[]) => unknown): Encoder {
  return { ...own, encode: (texts) => spoil(own.encode(texts)) as EncodedText[] };
}

const withCat = (change: object) => (texts: EncodedText[]) =>
  texts.map(({ tokens, words }) => ({
    tokens,
    words: words.map((word) => (word.form === "cat" ? { ...word, ...change } : word)),
  }));

test("an encoder of ours is not wrapped, and no encoder is wrapped twice", () => {
  expect(guardEncoder(own)).toBe(own);
  const guarded = guardEncoder(spoiled((texts) => texts));
  expect(guardEncoder(guarded)).toBe(guarded);
});

test("sound output passes unchanged", async () => {
  expect(await guardEncoder(spoiled(withCat({}))).encode(TEXTS)).toEqual(
    withCat({})(own.encode(TEXTS)),
  );
});

test.each<[string, (texts: EncodedText[]) => unknown]>([
  ["no list for 2 texts", () => undefined],
  ["a list of 1 for 2 texts", (texts) => texts.slice(1)],
  ["text 1 (counted from 0) no lists", ([first]) => [first, null]],
  ["0 tokens and 1 words", (texts) => texts.map(({ words }) => ({ tokens: [], words }))],
  ["a word with no form", ([first]) => [first, { ...first, words: [undefined] }]],
  ['"cat" with a vector of length NaN', withCat({ vector: Float32Array.of(1, NaN) })],
  ["a vector of length 5", withCat({ vector: Float32Array.of(3, 4) })],
  ["3 dimensions, and an earlier word 2", withCat({ vector: Float32Array.of(1, 0, 0) })],
  ["no Float32Array", withCat({ vector: [1, 0] })],
  ["Set its known to false", withCat({ vector: null })],
  ["a weight of 0", withCat({ weight: 0 })],
  ["a norm of undefined", withCat({ norm: undefined })],
])("a refusal says: %s", async (message, spoil) => {
  await expect(guardEncoder(spoiled(spoil)).encode(TEXTS)).rejects.toMatchObject({
    code: "CLSTS_INVALID_ENCODER",
    message: expect.stringContaining(message),
  });
});
