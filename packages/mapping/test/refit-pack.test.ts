import type { Matrix } from "@clsts/kernels";
import { packToTable, parsePack, writePack } from "@clsts/vectors";
import { expect, it } from "vitest";
import { refitPack } from "../src/index.js";
import { precision, randomVectors, rotated, withCode } from "./spaces.js";
import { tableOf } from "./tables.js";

function packOf(language: string, space: string, vectors: Matrix) {
  const table = tableOf(language, vectors);
  return parsePack(writePack(table, { language, space, licence: "MIT", sources: [], bits: 8 }));
}

const vectors = randomVectors(200, 16, 1);
const xhosa = packOf("xh", "old", vectors);
const via = packOf("en", "old", vectors);
const english = packOf("en", "new", rotated(vectors, 2));

it("follows a planted rotation of the space", () => {
  const { bytes, pairs, agreement } = refitPack(xhosa, english, { via });
  const refitted = parsePack(bytes);
  expect([refitted.language, refitted.space, pairs]).toEqual(["xh", "new", 180]);
  expect(agreement).toBeGreaterThan(0.99);
  expect(precision(packToTable(refitted).vectors, packToTable(english).vectors)).toBe(1);
});

it("stops when aborted, also where no self-learning is needed", () => {
  const signal = AbortSignal.abort(new Error("Stopped"));
  expect(() => refitPack(xhosa, english, { via, signal })).toThrow("Stopped");
});

it("refuses a pack that is already there, and a via pack from another space", () => {
  const invalid = withCode("CLSTS_INVALID_OPTION");
  expect(() => refitPack(xhosa, via)).toThrow(invalid);
  expect(() => refitPack(xhosa, english, { via: english })).toThrow(invalid);
});
