import { type Matrix, multiplyTransposed, topK } from "@clsts/kernels";
import { expect, test } from "vitest";
import type { WordPair } from "../src/index.js";
import { rowOf } from "../src/rows.js";
import { createMatcher, mutualMatches } from "../src/self-learning/matches.js";
import expected from "./fixtures/expected.json";
import { randomVectors, toMatrix } from "./spaces.js";

/** The plain twin: each other's best match by 2·cos(x, y) − r(x) − r(y), in floats. */
function mutualNeighbors(source: Matrix, target: Matrix, neighbors = 10): WordPair[] {
  function cosines(from: Matrix, to: Matrix): Float32Array[] {
    const table = multiplyTransposed(from, to);
    return Array.from({ length: table.rows }, (_, row) => rowOf(table, row));
  }
  function bestMatches(from: Matrix, to: Matrix): number[] {
    const crowding = cosines(to, from).map((row) =>
      topK(row, neighbors).reduce((sum, index) => sum + row[index] / neighbors, 0),
    );
    const scores = cosines(from, to).map((row) =>
      row.map((cosine, at) => 2 * cosine - crowding[at]),
    );
    return scores.map((row) => topK(row, 1)[0]);
  }
  const backward = bestMatches(target, source);
  return bestMatches(source, target).flatMap((match, row) =>
    backward[match] === row ? [{ source: row, target: match }] : [],
  );
}

test("the plain twin finds the mutual neighbours that numpy finds", () => {
  const { mapped, neighbors, mutual } = expected.csls;
  expect(mutualNeighbors(toMatrix(mapped), toMatrix(expected.target), neighbors)).toEqual(mutual);
});

test("matching on bytes finds the mutual neighbours that floats find, but for near ties", () => {
  const [source, target] = [randomVectors(531, 21, 1), randomVectors(1100, 21, 2)];
  const names = (pairs: { source: number; target: number }[]) =>
    pairs.map((pair) => `${pair.source} ${pair.target}`);
  const exact = new Set(names(mutualNeighbors(source, target)));
  const fast = names(mutualMatches(createMatcher()(source, target)));
  const shared = fast.filter((pair) => exact.has(pair)).length;
  expect(shared).toBeGreaterThan(0.93 * Math.max(exact.size, fast.length));
});
