import { topK } from "@clsts/kernels";
import { VectorTable } from "@clsts/vectors";
import { describe, expect, it } from "vitest";
import {
  evaluateTranslation,
  matchDictionary,
  splitDictionary,
  translateWords,
} from "../src/index.js";
import { RETRIEVALS } from "../src/internal.js";
import expected from "./fixtures/methods.json" with { type: "json" };
import { fromRows, toMatrix, withCode } from "./spaces.js";
import { tableOf } from "./tables.js";

const spanish = new VectorTable(
  ["Perro", "gato", "nada", "nueva_york"],
  fromRows([1, 0], [0, 1], [0, 0], [-1, 0]),
);
const english = new VectorTable(
  ["dog", "Dog", "cat", "kitten", "New_York"],
  fromRows([1, 0], [1, 0], [0.5, 1], [0, 1], [-1, 0]),
);
const entries = (...lines: string[]) =>
  lines.map((line) => ({ source: line.split("=")[0], target: line.split("=")[1] }));

describe("translateWords", () => {
  it.each(RETRIEVALS)("ranks and scores as numpy does by %s", (retrieval) => {
    const source = tableOf("s", toMatrix(expected.retrieval.source));
    const target = tableOf("t", toMatrix(expected.retrieval.target));
    const { rows, columns, data } = expected.retrieval[retrieval];
    const best = Array.from({ length: rows }, (_, row) => {
      const scores = data.slice(row * columns, (row + 1) * columns);
      return Array.from(topK(scores, 3), (index) => ({
        word: `t${index}`,
        score: expect.closeTo(scores[index], 4),
      }));
    });
    expect(
      translateWords(source, target, source.words.slice(-rows), { retrieval, top: 3 }),
    ).toEqual(best);
  });

  it("ignores capitals, lists a word once, and gives null for a word with no vector", () => {
    const found = translateWords(spanish, english, ["pez", "PERRO", "nada"], { top: 2 });
    expect(found.map((list) => list?.map(({ word }) => word) ?? null)).toEqual([
      null,
      ["dog", "cat"],
      null,
    ]);
  });

  it("refuses tables of different dimensions", () => {
    const wide = tableOf("t", fromRows([1, 2, 3]));
    expect(() => translateWords(spanish, wide, ["gato"])).toThrow(
      withCode("CLSTS_DIMENSION_MISMATCH"),
    );
  });
});

describe("evaluateTranslation", () => {
  it("accepts any listed translation, and leaves out words that cannot be tested", () => {
    const test = entries("perro=hound", "Perro=DOG", "gato=cat", "pez=cat", "nueva york=nyc");
    expect(evaluateTranslation(spanish, english, test)).toEqual({
      p1: 0.5,
      p5: 1,
      words: 4,
      tested: 2,
      coverage: 0.5,
    });
  });

  it("has no precision when nothing can be tested", () => {
    expect(evaluateTranslation(spanish, english, [])).toMatchObject({ p1: null, coverage: 0 });
  });
});

describe("dictionaries", () => {
  it("account for every entry", () => {
    const all = entries(
      "perro=Dog",
      "PERRO=dog",
      "Nueva York=new york",
      "gato=tom cat",
      "pez=fish",
      "nada=cat",
    );
    expect(matchDictionary(spanish, english, all)).toEqual({
      pairs: [
        { source: 0, target: 0 },
        { source: 3, target: 4 },
      ],
      phrases: 1,
      unknown: 2,
      repeats: 1,
    });
  });

  it("hold a word out with all its translations", () => {
    const words = Array.from({ length: 20 }, (_, index) => `w${index}=a`);
    const { train, test } = splitDictionary(entries(...words, "W9=b"));
    expect(test).toEqual(entries("w9=a", "w19=a", "W9=b"));
    expect(train).toHaveLength(18);
  });
});
