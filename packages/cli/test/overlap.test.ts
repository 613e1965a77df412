import { expect, test } from "vitest";
import { overlap } from "../src/commands/score/overlap.js";

const double = async (batch) => async () => 2 * batch;

test("starts batches ahead, a few at most, and gives their results in order", async () => {
  async function* batches() {
    yield* Array(20).keys();
  }
  let started = 0;
  const [results, leads] = [[], []];
  const start = (batch) => {
    started++;
    return double(batch);
  };
  for await (const result of overlap(batches(), start, false))
    leads.push(started - results.push(result));
  expect(results).toEqual([...Array(20).keys()].map((batch) => 2 * batch));
  expect(Math.max(...leads)).toBe(5);
});

test("a silent pipe holds no result back", async () => {
  async function* batches() {
    yield 1;
    await new Promise(() => {});
  }
  expect(await overlap(batches(), double, true).next()).toEqual({ done: false, value: 2 });
});

test("the input's error comes after the results before it", async () => {
  async function* batches() {
    yield* [1, 2];
    throw new Error("damaged");
  }
  const results = [];
  const collect = async () => {
    for await (const result of overlap(batches(), double, true)) results.push(result);
  };
  await expect(collect()).rejects.toThrow("damaged");
  expect(results).toEqual([2, 4]);
});
