import { describe, expect, it } from "vitest";
import { evaluateSample } from "../src/paper-b/evaluate-sample.js";
import { tabulateRetrieval } from "../src/paper-b/table.js";
import { findRetrievalTasks } from "../src/paper-b/tasks.js";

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
    const { rows, notes } = tabulateRetrieval({
      seed: 1,
      threads: 2,
      encoderPrecision: "int8",
      sampleSize: 100,
      cells: [
        { ...task, system: "a", ...figures, candidates: 10 },
        { ...task, system: "b", notMeasured: "no model" },
        { ...task, system: "c", notMeasured: "no model" },
      ],
    });
    const measured = "50.0 / 75.0, 2.0 s, 4 of 10 queries, 1 unanswered";
    expect(rows).toEqual([["talks de-en", measured, "not measured (1)", "not measured (1)"]]);
    expect(notes).toEqual([
      "Seed: 1. Threads: 2. Transformer weights: int8.",
      expect.stringContaining("100 queries is within ±9.8"),
      "(1) no model",
    ]);
  });
});
