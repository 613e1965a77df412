import { expect, it } from "vitest";
import { entropicGromovWasserstein, sinkhorn, unbalancedSinkhorn } from "../src/index.js";

const points = Array.from({ length: 30 }, (_, at) => Math.sin(at * at));
const between = (rows: number[], columns: number[]) =>
  rows.map((row) => columns.map((column) => Math.abs(row - column)));
const others = points.map(Math.cos);
const costs = between(points, others);
const regularization = 0.01;

it.each([
  ["sinkhorn", (control) => sinkhorn(costs, { regularization, ...control })],
  [
    "unbalanced",
    (control) => unbalancedSinkhorn(costs, { regularization, marginalPenalty: 1, ...control }),
  ],
  [
    "entropic Gromov-Wasserstein",
    (control) =>
      entropicGromovWasserstein(between(points, points), between(others, others), {
        regularization,
        ...control,
      }),
  ],
])("%s reports progress, and stops in the middle of an iteration", (_, solve) => {
  const reported: number[] = [];
  expect(solve({ onProgress: (done) => reported.push(done) })).toEqual(solve({}));
  expect(reported).toEqual(reported.toSorted((a, b) => a - b));

  const controller = new AbortController();
  let callsAfterAbort = 0;
  function onProgress(done: number) {
    if (controller.signal.aborted) callsAfterAbort++;
    if (!Number.isInteger(done)) controller.abort(new Error("enough"));
  }
  expect(() => solve({ signal: controller.signal, onProgress })).toThrow("enough");
  expect(callsAfterAbort).toBe(0);
  expect(() => solve({ signal: AbortSignal.abort(new Error("never")) })).toThrow("never");
});
