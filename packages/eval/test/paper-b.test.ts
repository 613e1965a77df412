import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  evaluateSample,
  findRetrievalTasks,
  sampleQueries,
  tabulateRetrieval,
} from "../src/internal.js";

describe("findRetrievalTasks", () => {
  it("pairs the two files of a bilingual set", () => {
    expect(findRetrievalTasks("talks", ["de-en.en", "README", "de-en.de"])).toEqual([
      { set: "talks", languages: ["de", "en"], files: ["de-en.de", "de-en.en"] },
    ]);
  });

  it("takes every two languages of a multilingual set once, those into English first", () => {
    const tasks = findRetrievalTasks("news", ["xh.txt", "en.txt", "documents.txt", "de.txt"]);
    expect(tasks.map(({ languages }) => languages.join("-"))).toEqual(["de-en", "xh-en", "de-xh"]);
  });
});

describe("sampleQueries", () => {
  it("draws distinct queries in order, all of which a larger sample holds", () => {
    fc.assert(
      fc.property(fc.nat(50), fc.nat(60), fc.nat(), (count, size, seed) => {
        const sample = sampleQueries(count, size, seed);
        expect(sample).toHaveLength(Math.min(count, size));
        expect(sample).toEqual([...Array(count).keys()].filter((query) => sample.includes(query)));
        expect(sampleQueries(count, size + 3, seed)).toEqual(expect.arrayContaining(sample));
      }),
    );
  });

  it("favours no query", () => {
    const drawn = Array.from({ length: 2000 }, (_, seed) => sampleQueries(4, 1, seed)[0]);
    for (const query of [0, 1, 2, 3]) {
      expect(drawn.filter((one) => one === query).length / 2000).toBeCloseTo(0.25, 1);
    }
  });
});

describe("evaluateSample", () => {
  it("looks for each query's own line, not for its place in the sample", () => {
    expect(evaluateSample([[7, 0], [1, 8], [2], []], [7, 8, 9, 10])).toMatchObject({
      p1: 0.25,
      p5: 0.5,
      answered: 3,
    });
  });
});

describe("tabulateRetrieval", () => {
  it("says in a cell what was sampled or unanswered, and gives each reason once", () => {
    const task = { set: "talks", pair: "de-en" };
    const figures = { p1: 0.5, p5: 0.75, queries: 4, answered: 3, coverage: 0.75, seconds: 2 };
    const { rows, notes } = tabulateRetrieval([
      { ...task, system: "a", ...figures, candidates: 10 },
      { ...task, system: "b", notMeasured: "no model" },
      { ...task, system: "c", notMeasured: "no model" },
    ]);
    const measured = "50.0 / 75.0, 2.0 s, 4 of 10 queries, 1 unanswered";
    expect(rows).toEqual([["talks de-en", measured, "not measured (1)", "not measured (1)"]]);
    expect(notes).toEqual(["(1) no model"]);
  });
});
