import {
  createRelaxedWmd,
  createSinkhorn,
  createWmd,
  greedy,
  meaning,
  optimal,
  weighted,
} from "@clsts/scorers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LocalHost } from "../src/host.js";
import { search, searchOn } from "../src/search.js";
import { randomTexts } from "./texts.js";

const scorers = [
  meaning,
  weighted,
  optimal,
  greedy,
  createWmd(),
  createWmd({ weights: "frequency", cost: "cosine" }),
  createRelaxedWmd(),
  createSinkhorn(),
];

const size = fc.record({
  texts: fc.integer({ min: 5, max: 50 }),
  words: fc.integer({ min: 20, max: 100 }),
});
const blocks = fc.record({ queries: size, corpus: size });

test.each(scorers)("pruned search with $name equals exhaustive search", (scorer) =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.integer({ min: 1, max: 6 }),
      blocks,
      async (seed, top, blockSizes) => {
        // Few words in few dimensions make many ties and near-ties, where a loose bound would show.
        const { queries, corpus } = randomTexts(seed, {
          queries: 20,
          words: 3 + (seed % 90),
          dimensions: 2 + (seed % 9),
        });
        const options = { top, exact: true };
        const host = new LocalHost(scorer, undefined, { blockSizes });
        const pruned = await searchOn(host, queries, corpus, options);
        const exhaustive = await search(queries, corpus, {
          ...options,
          scorer: { name: "plain", score: scorer.score },
        });
        expect(pruned.matches).toEqual(exhaustive.matches);
      },
    ),
    { numRuns: 15 },
  ),
);

test.each([optimal, createWmd()])("$name is run on few of the pairs", async (scorer) => {
  const { queries, corpus } = randomTexts(1, { corpus: 400, words: 500, dimensions: 32 });
  const { statistics } = await search(queries, corpus, { scorer, exact: true });
  expect(statistics.scored).toBeLessThan(statistics.pairs / 5);
});

test.each([
  [{ gain: () => 2 }, "it gave a gain of 2"],
  [{ weights: () => [-1] }, "weights() did not give each word"],
  [{ bound: () => Number.NaN }, "it gave a bound of NaN"],
])("a faulty relaxation is named: %#", async (fault, message) => {
  const { queries, corpus } = randomTexts(1);
  const scorer = { ...greedy, relaxation: { ...greedy.relaxation, ...fault } };
  await expect(search(queries, corpus, { scorer, exact: true })).rejects.toThrow(
    `"greedy" failed: ${message}`,
  );
});
