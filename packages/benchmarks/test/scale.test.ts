import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { answersOfSearch, keptAnswers, percentRight } from "../src/inputs/answers.js";
import { describeLosses } from "../src/scale/losses.js";
import { mixCorpus } from "../src/scale/mix.js";

test("a mixed corpus spreads the wanted lines evenly, and has no line twice", () => {
  const corpus = mixCorpus(["A", "B", "A"], ["a", "B", "a", "b", "c", "d", "e"], 6);
  expect(corpus).toEqual(["a", "b", "A", "c", "d", "B"]);
});

test("a corpus is never padded, and never drops a wanted line", () => {
  expect(() => mixCorpus(["A"], ["a", "a"], 3)).toThrow("can have 1 to 2");
  expect(() => mixCorpus(["A", "B"], ["a"], 1)).toThrow("can have 2 to 3");
});

test("a copy of the translation is right, and no match is wrong", () => {
  const records = [[3], [], [1, 2], [2]].map((lines, at) =>
    JSON.stringify({ line: at + 1, matches: lines.map((line) => ({ line })) }),
  );
  const answers = answersOfSearch(`${records.join("\n")}\n`);
  expect(answers).toEqual([2, -1, 0, 1]);
  expect(percentRight(answers, ["a", "b", "a"], ["a", "b", "b", "b"])).toBe(50);
});

test("answers are kept until an input changes", () => {
  const folder = mkdtempSync(join(tmpdir(), "clsts-answers-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const input = join(folder, "input");
  writeFileSync(input, "one");
  expect(keptAnswers(folder, [input], () => [1])).toEqual([1]);
  expect(keptAnswers(folder, [input], () => [2])).toEqual([1]);
  writeFileSync(input, "two");
  expect(keptAnswers(folder, [input], () => [3])).toEqual([3]);
});

test("losses are listed worst first, under the mean of all the sets", () => {
  const sets = [89.5, 90, 88, 90.5].map((search, at) => ({ name: `s${at}`, search, allPairs: 90 }));
  const [finding, , , , ...rows] = describeLosses(sets).split("\n");
  expect(finding).toContain("−0.50 points on average. It is higher on 1 and lower on 2.");
  expect(rows).toEqual(["| s2 | 88.00 | 90.00 | −2.00 |", "| s0 | 89.50 | 90.00 | −0.50 |"]);
});
