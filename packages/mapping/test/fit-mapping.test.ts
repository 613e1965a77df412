import { type Matrix, multiplyTransposed } from "@clsts/kernels";
import { describe, expect, it } from "vitest";
import { applyMapping, type FitMappingOptions, fitMapping } from "../src/index.js";
import { MAPPING_METHODS } from "../src/internal.js";
import { selectRows } from "../src/rows.js";
import { normalizeRows } from "../src/unit-vectors.js";
import expected from "./fixtures/methods.json" with { type: "json" };
import { diagonalPairs, precision, randomVectors, rotated, toMatrix, withCode } from "./spaces.js";
import { tableOf } from "./tables.js";

const source = tableOf("s", toMatrix(expected.source));
const target = tableOf("t", toMatrix(expected.target));
const pairs = diagonalPairs(expected.pairs);

function mapBoth(options: FitMappingOptions, from = source, to = target, known = pairs): Matrix[] {
  const mapping = fitMapping(from, to, known, options);
  return [
    applyMapping(mapping, "source", from).vectors,
    applyMapping(mapping, "target", to).vectors,
  ];
}

describe("fitMapping", () => {
  it.each([
    ["cca", 1e-4],
    ["vecmap", 1e-4],
    ["procrustes", 1e-4],
    ["least-squares", 1e-3],
    ["adam", 5e-3],
  ] as const)("gives scipy's cosines with %s, from 6 dimensions to 4", (method, tolerance) => {
    const { rows, data } = expected.cosines[method];
    const last = [...source.words.keys()].slice(-rows);
    const [left, right] = mapBoth({ method }).map((side) => normalizeRows(selectRows(side, last)));
    const errors = multiplyTransposed(left, right).data.map((value, index) =>
      Math.abs(value - data[index]),
    );
    expect(Math.max(...errors)).toBeLessThan(tolerance);
  });

  it.each(MAPPING_METHODS)(
    "finds unseen words with %s in a kept target that is off centre",
    (method) => {
      const vectors = randomVectors(200, 12, 1);
      const turned = rotated(vectors, 2, 0.02);
      const kept = tableOf("t", { ...turned, data: turned.data.map((value) => value + 0.2) });
      const from = tableOf(
        "s",
        method === "adam" || method === "least-squares" ? rotated(kept.vectors, 3) : vectors,
      );
      const [mapped, same] = mapBoth({ method, keepTarget: true }, from, kept, diagonalPairs(150));
      expect(same).toBe(kept.vectors);
      expect(precision(mapped, normalizeRows(same))).toBeGreaterThan(0.95);
    },
  );

  it.each(MAPPING_METHODS)(
    "stays finite with %s given one pair, and zero or NaN vectors",
    (method) => {
      const damaged = tableOf("s", toMatrix(expected.source));
      damaged.vectors.data.fill(0, 0, 6).fill(Number.NaN, 6, 7);
      const [mapped] = mapBoth({ method }, damaged, target, diagonalPairs(3));
      expect(mapped.data.every(Number.isFinite)).toBe(true);
      expect([...mapped.data.subarray(0, 8)]).toEqual(Array(8).fill(0));
    },
  );

  it("maps into more dimensions, and into as few as are asked for", () => {
    expect(mapBoth({ method: "procrustes" }, target, source).map((side) => side.columns)).toEqual([
      6, 6,
    ]);
    expect(mapBoth({ dimensions: 2 }).map((side) => side.columns)).toEqual([2, 2]);
  });

  it("keeps the target whenever it is a pack's space", () => {
    const mapping = fitMapping(source, target, pairs, { space: "tiny-1", keepTarget: false });
    expect(applyMapping(mapping, "target", target)).toBe(target);
  });

  it("refuses no pairs, and dimensions that the method would ignore", () => {
    expect(() => fitMapping(source, target, [])).toThrow(withCode("CLSTS_TOO_FEW_PAIRS"));
    expect(() => mapBoth({ method: "adam", dimensions: 2 })).toThrow(
      withCode("CLSTS_INVALID_OPTION"),
    );
  });

  it("stops when its signal is aborted", () => {
    const controller = new AbortController();
    const onProgress = () => controller.abort(new Error("enough"));
    expect(() => mapBoth({ method: "adam", signal: controller.signal, onProgress })).toThrow(
      "enough",
    );
  });
});
