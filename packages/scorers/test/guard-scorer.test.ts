import { createMatrix } from "@clsts/kernels";
import { expect, test } from "vitest";
import { compare, type Scorer } from "../src/index.js";
import { guardScorer } from "../src/internal.js";
import { spanish } from "./languages.js";

const text = spanish.encode("el perro");

/** Calls every method of a guarded scorer that has the given faulty ones. */
function exercise(methods: object): void {
  const unprepared = guardScorer({ name: "mine", score: () => 0, ...methods });
  const scorer = unprepared.prepare?.([text], [text]) ?? unprepared;
  scorer.upperBound?.(text, text);
  compare(text, text, { scorer, explain: true });
}

test.each([
  ["it returned NaN", { score: () => Number.NaN }],
  ["it returned Infinity", { score: () => Number.POSITIVE_INFINITY }],
  ["it returned undefined", { score: () => undefined }],
  ["it returned 1", { score: () => "1" }],
  ["it returned a promise", { score: () => Promise.reject(new Error("late")) }],
  ["explain() did not", { explain: () => [{ source: {}, target: {} }] }],
  ["Invalid array length", { score: () => Array(-1) }],
  ["explain() did not", { explain: () => [{}] }],
  ["prepare() did not", { prepare: () => undefined }],
  ["it returned NaN", { prepare: () => ({ name: "mine", score: () => Number.NaN }) }],
  ["similarities() did not", { similarities: () => createMatrix(3, 2) }],
  ["it gave a bound of NaN", { upperBound: () => Number.NaN }],
])("a faulty scorer is named once, with the cause: %s", (cause, methods) => {
  const message = expect.toSatisfy((m: string) =>
    m.startsWith(`The scorer "mine" failed: ${cause}`),
  );
  expect(() => exercise(methods)).toThrow(
    expect.objectContaining({ code: "CLSTS_SCORER_FAILED", message }),
  );
});

test("a guarded instance keeps its `this`, and gains no methods", () => {
  class Constant implements Scorer {
    readonly name = "constant";
    readonly #value = 0.25;
    score() {
      return this.#value;
    }
  }
  const guarded = guardScorer(new Constant());
  expect(guarded.score(text, text)).toBe(0.25);
  expect(guarded).toEqual({ name: "constant", score: expect.any(Function) });
});
