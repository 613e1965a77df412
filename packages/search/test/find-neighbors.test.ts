import { singleThread } from "@clsts/kernels/internal";
import { weighted } from "@clsts/scorers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PERFECT } from "../src/shares.js";
import { collectNeighbors, findNeighbors } from "../src/table/find-neighbors.js";
import { compareStrips, finishStrips } from "../src/table/tile.js";
import { randomTexts } from "./texts.js";

/** Half a byte's step for a similarity, and a little for the rounded weights. */
const TOLERANCE = 0.0025;

function weightedGreedy(source, target) {
  if (source.words.length === 0 || target.words.length === 0) return 0;
  const { columns, data } = weighted.similarities(source, target);
  const direction = (own, other, cell) => {
    const best = (i) => Math.max(0, ...other.words.map((_, j) => data[cell(i, j)]));
    const total = own.words.reduce((sum, word) => sum + Math.sqrt(word.weight), 0);
    return own.words.reduce((sum, word, i) => sum + (Math.sqrt(word.weight) / total) * best(i), 0);
  };
  const forward = direction(source, target, (i, j) => i * columns + j);
  return (forward + direction(target, source, (i, j) => j * columns + i)) / 2;
}

const descending = (values) => values.toSorted((a, b) => b - a);

test("the table gives the weighted greedy association of a pair-by-pair loop", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { queries, corpus } = randomTexts(seed);
      const truth = queries.map((query) => corpus.map((text) => weightedGreedy(query, text)));
      const found = await findNeighbors({ queries, corpus }, 6, { runner: singleThread });
      const errors = [];
      for (const [query, row] of truth.entries()) {
        for (const [place, best] of descending(row).slice(0, 6).entries()) {
          const association = found.lists.sums[query * 6 + place] / PERFECT;
          errors.push(association - best);
          if (association > 0) errors.push(association - row[found.lists.texts[query * 6 + place]]);
        }
      }
      for (const index of corpus.keys()) {
        const best = descending(truth.map((row) => row[index])).slice(0, 4);
        errors.push(...best.map((value, rank) => found.bestOfCorpus[index * 4 + rank] - value));
      }
      expect(Math.max(...errors.map(Math.abs))).toBeLessThan(TOLERANCE);
    }),
    { numRuns: 15 },
  ));

test("neither the block sizes nor the kernels change a result", () => {
  const size = fc.record({
    texts: fc.integer({ min: 3, max: 50 }),
    words: fc.integer({ min: 10, max: 100 }),
  });
  const sizes = fc.record({ queries: size, corpus: size });
  return fc.assert(
    fc.asyncProperty(fc.nat(), sizes, fc.boolean(), async (seed, blockSizes, simd) => {
      const texts = randomTexts(seed);
      expect(await findNeighbors(texts, 5, { runner: singleThread, blockSizes, simd })).toEqual(
        await findNeighbors(texts, 5, { runner: singleThread }),
      );
    }),
    { numRuns: 20 },
  );
});

test("three threads that take turns give the result of one", async () => {
  const tasks = { collectNeighbors, compareStrips, finishStrips };
  const runner = {
    threads: 3,
    broadcast() {},
    async run({ task, input, count }) {
      const steps = [0, 1, 2].map((thread) => tasks[task](input, thread));
      for (let index = 0; index < count; index++) steps[2 - (index % 3)](index);
    },
  };
  const texts = randomTexts(1, { corpus: 300, words: 200 });
  expect(await findNeighbors(texts, 9, { runner })).toEqual(
    await findNeighbors(texts, 9, { runner: singleThread }),
  );
});
