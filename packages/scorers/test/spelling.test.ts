import { fold } from "@clsts/text";
import { expect, test } from "vitest";
import { weighted } from "../src/index.js";

/** A very common word with no vector, so that only the rule for numbers can give it a score. */
function textOf(form) {
  const word = { form: fold(form), vector: null, norm: 1, known: false, weight: 1, rank: 3 };
  return { tokens: [{ text: form, start: 0, end: form.length }], words: [word] };
}

test.each([
  ["2", "2", 1],
  ["1.000", "1,000", 1],
  ["1\u00a0000,5", "1000.5", 1],
  ["90er", "90s", 1],
  ["2", "3", null],
  ["1000", "10000", null],
  ["3.5", "35", null],
  ["2015", "2016", null],
])("a number matches whole or not at all: %s and %s", (source, target, score) => {
  expect(weighted.score(textOf(source), textOf(target))).toBe(score);
});
