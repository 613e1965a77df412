import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parsePack } from "../src/index.js";
import { readContainer, writeContainer } from "../src/internal.js";
import { refusal } from "./refusal.js";

const FORMAT = { kind: "pack", version: 1 };
const bytes = readFileSync(new URL("fixtures/version-1.pack", import.meta.url));
const pack = parsePack(bytes);
const metadata = (changes: object) => Buffer.from(JSON.stringify({ ...pack, ...changes }));

test("a version 1 pack from another writer opens, though it has an unknown section", () => {
  expect(pack).toMatchObject({ language: "es", size: 3, dimensions: 3, formatVersion: 1 });
  expect(["el", "niño", "perro", "gato", ""].map(pack.indexOf)).toEqual([0, 1, 2, -1, -1]);
  expect(pack.wordAt(1)).toBe("niño");
  expect([...pack.vectorAt(0)]).toEqual([expect.closeTo(0.6), expect.closeTo(0.8), 0]);
  expect([...pack.vectorAt(1)]).toEqual([0, 0, -1]);
});

test("a stored row of no length decodes to zeros, not NaN", () => {
  expect([...pack.vectorAt(2)]).toEqual([0, 0, 0]);
});

test("a vector fills only the start of a longer output", () => {
  expect([...pack.vectorAt(1, Float32Array.of(9, 9, 9, 9))]).toEqual([0, 0, -1, 9]);
});

test("a row out of range and a short output are refused", () => {
  for (const row of [-1, 3, 0.5]) expect(() => pack.vectorAt(row)).toThrow(/has no row/);
  expect(() => pack.vectorAt(0, new Float32Array(2))).toThrow(/holds 3/);
});

test.each([
  [/"size" must/, { metadata: metadata({ size: 1e12 }) }],
  [/does not hold 1000000 words/, { metadata: metadata({ size: 1e6 }) }],
  [/"centres" has 12 bytes/, { metadata: metadata({ dimensions: 300 }) }],
  [/not JSON/, { metadata: Buffer.from("{") }],
  [/"codes" has 1 bytes/, { codes: new Uint8Array(1) }],
  [/out of range/, { spreads: Float32Array.of(1, Number.NaN, 1) }],
])("sections that disagree are refused with %s", (message, changes) => {
  const { sections } = readContainer(bytes, { ...FORMAT, name: "fixture" });
  const changed = writeContainer({ ...Object.fromEntries(sections), ...changes }, FORMAT);
  expect(() => parsePack(changed, "es.pack")).toThrow(refusal("CLSTS_INVALID_PACK", message));
});
