import { parsePack, VectorTable, writePack } from "@clsts/vectors";
import { expect, test } from "vitest";
import { createEncoder } from "../src/index.js";

const WORDS = ["arbeit", "zimmer", "sagte", "sagten", "собака", "собаки", "haus", "tür"];

/** Each word has an axis to itself, so a guess shows which words it was made of. */
function encoderOf(weights?: Float32Array) {
  const size = WORDS.length;
  const data = Float32Array.from({ length: size * size }, (_, at) => Number(at % (size + 1) === 0));
  const table = new VectorTable(WORDS, { rows: size, columns: size, data });
  const options = { language: "de", space: "test", licence: "CC0-1.0", sources: [], bits: 8 };
  return createEncoder(parsePack(writePack(table, { ...options, weights })));
}

test.each([
  ["Zimmern", ["zimmer"]],
  ["sagtest", ["sagte"]],
  ["собакой", ["собака", "собаки"]],
  ["Hausarbeit", ["arbeit", "haus"]],
  ["Arbeitszimmern", ["arbeit", "zimmer"]],
  ["Haustür", ["haus"]],
  ["türen", []],
  ["соболь", []],
  [`haus${"x".repeat(100)}`, []],
])("%s is guessed from %j", (text, parts) => {
  const [{ vector, known }] = encoderOf().encode([text])[0].words;
  const share = (word) => expect.closeTo(parts.includes(word) ? parts.length ** -0.5 : 0, 1);
  expect(known).toBe(false);
  expect(vector && [...vector]).toEqual(parts.length > 0 ? WORDS.map(share) : null);
});

test("a word weighs what its pack says, or else by its rank", () => {
  const weightOf = (encoder) => encoder.encode(["sagte"])[0].words[0].weight;
  expect(weightOf(encoderOf(Float32Array.of(1, 1, 64, 1, 1, 1, 1, 1)))).toBe(64);
  expect(weightOf(encoderOf())).toBeCloseTo(Math.log(4) ** 2);
});
