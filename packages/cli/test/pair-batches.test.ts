import fc from "fast-check";
import { expect, test } from "vitest";
import { pairBatches } from "../src/scoring/pair-batches.js";

const pairs = Array.from({ length: 650 }, (_, line) => ({ line, source: "", target: "" }));

/** The sizes of the batches, for input that arrives cut at these places. */
async function sizesOf(cuts, flags) {
  const ends = [...cuts.toSorted((a, b) => a - b), pairs.length];
  const input = ends.map((end, at) => pairs.slice(ends[at - 1] ?? 0, end));
  const batches = [];
  for await (const batch of pairBatches(input, flags)) batches.push(batch);
  expect(batches.flat()).toEqual(pairs);
  return batches.map(({ length }) => length);
}

test("languages are detected in the same batches, however the input arrives", () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.nat(pairs.length)), async (cuts) => {
      expect(await sizesOf(cuts, { to: "en" })).toEqual([200, 200, 200, 50]);
    }),
    { numRuns: 30, seed: 1 },
  ));

test("with both languages given, pairs after the first batch do not wait for more", async () => {
  expect(await sizesOf([150, 230, 231], { from: "de", to: "en" })).toEqual([200, 30, 1, 419]);
});
