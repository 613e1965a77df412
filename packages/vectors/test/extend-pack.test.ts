import { expect, it } from "vitest";
import { parsePack, writePack } from "../src/index.js";
import { extendPack } from "../src/internal.js";

function tableOf(words: string[], seed: number) {
  const data = Float32Array.from({ length: 16 * words.length }, (_, at) =>
    Math.sin(seed * at * at),
  );
  for (let start = 0; start < data.length; start += 16) {
    const row = data.subarray(start, start + 16);
    row.set(row.map((value) => value / Math.hypot(...row)));
  }
  return { words, vectors: { rows: words.length, columns: 16, data } };
}

it("leaves the kept words exactly as they were, and finds the new ones", () => {
  const words = Array.from({ length: 200 }, (_, at) => `w${at}`);
  const weights = Float32Array.from(words, (_, at) => at + 1);
  const metadata = { language: "pl", space: "test", licence: "CC0-1.0", sources: [] };
  const bytes = writePack(tableOf(words, 1), { ...metadata, weights });
  const table = tableOf(["ukryj"], 2);
  const extension = { kept: 150, table, weights: Float32Array.of(64), sources: [] };
  const [before, after] = [bytes, extendPack(bytes, extension)].map((each) => parsePack(each));

  for (const [row, word] of words.slice(0, 150).entries()) {
    expect(after.indexOf(word)).toBe(row);
    expect(after.vectorAt(row)).toEqual(before.vectorAt(row));
    expect(after.weightAt(row)).toBe(before.weightAt(row));
  }
  expect([after.indexOf("w150"), after.indexOf("ukryj"), after.weightAt(150)]).toEqual([
    -1, 150, 64,
  ]);
  const cosine = after
    .vectorAt(150)
    .reduce((sum, value, at) => sum + value * table.vectors.data[at], 0);
  expect(cosine).toBeGreaterThan(0.98);
});
