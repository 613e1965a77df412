import { expect, it } from "vitest";
import { learnSharedSpace, project } from "../src/internal.js";
import { diagonalPairs, precision, randomVectors, rotated } from "./spaces.js";

const pivot = randomVectors(600, 16, 1);
const vectors = rotated(pivot, 2, 0.1);
/** Every third seed is wrong. */
const pairs = diagonalPairs(27).map(({ source }) => ({
  source,
  target: source % 3 ? source : source + 100,
}));
const languages = [{ vectors, pairs }];

function precisionAfter(rounds: number): number {
  const space = learnSharedSpace(pivot, languages, { dimensions: 16, rounds });
  return precision(project(vectors, space.languages[0]), project(pivot, space.pivot));
}

it("recovers a planted rotation from seeds too noisy to give it alone", () => {
  expect(precisionAfter(0)).toBeLessThan(0.7);
  expect(precisionAfter(5)).toBeGreaterThan(0.98);
});

it("reports each round and stops when aborted", () => {
  const controller = new AbortController();
  const reports: number[][] = [];
  function onProgress(done: number, total: number): void {
    reports.push([done, total]);
    if (done === 2) controller.abort(new Error("Stopped"));
  }
  const options = { dimensions: 16, signal: controller.signal, onProgress };
  expect(() => learnSharedSpace(pivot, languages, options)).toThrow("Stopped");
  expect(reports).toEqual([
    [1, 5],
    [2, 5],
  ]);
});
