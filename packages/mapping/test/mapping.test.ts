import { readFileSync } from "node:fs";
import { createMappedEncoder } from "@clsts/scorers/internal";
import { parsePack, VectorTable } from "@clsts/vectors";
import { writeContainer } from "@clsts/vectors/internal";
import { describe, expect, it, vi } from "vitest";
import {
  applyMapping,
  fitMapping,
  mapVector,
  parseMapping,
  writeMappedPack,
  writeMapping,
} from "../src/index.js";
import { vectorMapper } from "../src/internal.js";
import { selectRows } from "../src/rows.js";
import { diagonalPairs, fromRows, precision, randomVectors, rotated, withCode } from "./spaces.js";
import { tableOf } from "./tables.js";

const source = tableOf("s", randomVectors(300, 16, 1));
const target = tableOf("t", rotated(source.vectors, 2, 0.05));
const mapping = fitMapping(source, target, diagonalPairs(200));
const mapped = applyMapping(mapping, "source", source).vectors;
const mismatch = withCode("CLSTS_MAPPING_MISMATCH");

describe("applyMapping", () => {
  it("gives the same vectors when fewer words are read", () => {
    const few = tableOf("s", selectRows(source.vectors, [0, 1]));
    expect(applyMapping(mapping, "source", few).vectors).toEqual(selectRows(mapped, [0, 1]));
  });

  it("takes the same vectors rounded to three decimals", () => {
    const data = source.vectors.data.map((value) => Number(value.toFixed(3)));
    const rounded = tableOf("s", { ...source.vectors, data });
    expect(precision(applyMapping(mapping, "source", rounded).vectors, mapped)).toBe(1);
  });

  it("refuses other words, other dimensions, and other vectors for the same words", () => {
    for (const other of [
      tableOf("x", source.vectors),
      tableOf("s", randomVectors(300, 8, 1)),
      tableOf("s", target.vectors),
    ]) {
      expect(() => applyMapping(mapping, "source", other)).toThrow(mismatch);
    }
  });

  it("says when the sides are swapped", () => {
    expect(() => applyMapping(mapping, "source", target)).toThrow(/swap the two sides/);
  });

  it("maps a new or guessed vector as it maps a row", () => {
    const vector = source.vectors.data.slice(16, 32);
    const guessing = Object.assign(tableOf("s", source.vectors), { guess: () => vector });
    expect(mapVector(mapping, "source", vector)).toEqual(mapped.data.slice(16, 32));
    expect(applyMapping(mapping, "source", guessing).guess?.("new")).toEqual(
      mapped.data.slice(16, 32),
    );
    expect(() => mapVector(mapping, "source", [1])).toThrow(withCode("CLSTS_DIMENSION_MISMATCH"));
  });
});

describe("a saved mapping", () => {
  it("reads back as it was written", () => {
    expect(parseMapping(writeMapping(mapping))).toEqual(mapping);
  });

  it("still opens in version 1 of the format", () => {
    const saved = parseMapping(
      readFileSync(new URL("fixtures/version-1.mapping", import.meta.url)),
    );
    const words = new VectorTable(
      ["uno", "dos", "tres"],
      fromRows([1, 0, 0], [0, 1, 0], [0, 0, 1]),
    );
    const translations = fromRows([0, 1], [1, 0], [-0.7, -0.7]);
    expect([saved.method, saved.space]).toEqual(["procrustes", "tiny-1"]);
    expect(precision(applyMapping(saved, "source", words).vectors, translations)).toBe(1);
  });

  it("is refused when cut short, changed, or made of the wrong sections", () => {
    const bytes = writeMapping(mapping);
    const metadata = new TextEncoder().encode("{}");
    for (const damaged of [
      bytes.slice(0, -16),
      bytes.map((byte, index) => (index === 500 ? byte ^ 1 : byte)),
      writeContainer({ metadata }, { kind: "mapping", version: 1 }),
      writeMapping({ ...mapping, source: { ...mapping.source, mean: new Float32Array(3) } }),
    ]) {
      expect(() => parseMapping(damaged)).toThrow(withCode("CLSTS_INVALID_MAPPING"));
    }
  });
});

describe("writeMappedPack", () => {
  const options = { language: "xx", licence: "MIT", sources: [], maximumBytes: 3000 };

  it("keeps as many of the first words as fit, but no numbers or phrases", () => {
    const table = new VectorTable(["1999", "a b", ...source.words.slice(2)], source.vectors);
    const intoPack = fitMapping(table, target, diagonalPairs(200), { space: "tiny-1" });
    const bytes = writeMappedPack(intoPack, table, options);
    const pack = parsePack(bytes);
    expect([pack.space, pack.wordAt(0)]).toEqual(["tiny-1", "s2"]);
    expect(bytes.length).toBeLessThanOrEqual(3000);
    expect(bytes.length).toBeGreaterThan(2600);
  });

  it("moves the dictionary's words toward their translations", () => {
    const intoPack = fitMapping(source, target, diagonalPairs(200), { space: "tiny-1" });
    const dictionary = { target, pairs: [{ source: 0, target: 1 }] };
    const [plain, pulled] = [options, { ...options, dictionary }].map((settings) =>
      parsePack(writeMappedPack(intoPack, source, settings))
        .vectorAt(0)
        .reduce((sum, value, index) => sum + value * target.vectors.data[16 + index], 0),
    );
    expect(pulled).toBeCloseTo(Math.sqrt((1 + plain) / 2), 1);
  });

  it.each([0, 100, Number.NaN])("says that no pack fits in %d bytes", (maximumBytes) => {
    const intoPack = fitMapping(source, target, diagonalPairs(200), { space: "tiny-1" });
    expect(() => writeMappedPack(intoPack, source, { ...options, maximumBytes })).toThrow(
      /No pack fits/,
    );
  });

  it("refuses a mapping that leads into no pack's space", () => {
    expect(() => writeMappedPack(mapping, source, options)).toThrow(
      withCode("CLSTS_INVALID_OPTION"),
    );
  });
});

describe("vectorMapper", () => {
  it("lets an encoder map only the words that it meets, to the vectors of the whole table", () => {
    const transform = vi.fn(vectorMapper(mapping, "source", source));
    const [{ words }] = createMappedEncoder(source, { space: "mapped" }, transform).encode([
      "s7 s7",
    ]);
    expect([...(words[0].vector ?? [])]).toEqual(
      Array.from(mapped.data.subarray(7 * 16, 8 * 16), (value) => expect.closeTo(value, 6)),
    );
    expect(transform).toHaveBeenCalledOnce();
  });

  it("refuses other vectors at once", () => {
    expect(() => vectorMapper(mapping, "source", target)).toThrow(mismatch);
  });
});
