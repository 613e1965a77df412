import { describe, expect, it } from "vitest";
import { type TrainOptions, trainVectors } from "../src/index.js";
import { MODELS } from "../src/internal.js";
import { nearest, STEMS, strays, topicLines } from "./topics.js";

const lines = topicLines(2000);

describe.each(MODELS)("%s", (model) => {
  const options = { model, dimensions: 12, epochs: 20 };

  it("recovers planted topics", async () => {
    const table = await trainVectors(lines, options);
    expect([table.words.length, table.dimensions, table.guess]).toEqual([32, 12, undefined]);
    expect(strays(table)).toEqual([]);
  });

  it("gives the same vectors for a seed, however the texts are batched, and others for another", async () => {
    async function* batches() {
      yield lines.slice(0, 700);
      yield lines.slice(700);
    }
    const { vectors } = await trainVectors(lines, { ...options, seed: 3 });
    expect((await trainVectors(batches(), { ...options, seed: 3 })).vectors).toEqual(vectors);
    expect((await trainVectors(lines, { ...options, seed: 4 })).vectors).not.toEqual(vectors);
  });

  it("reports progress that rises to its total", async () => {
    const shares: number[] = [];
    await trainVectors(lines, {
      ...options,
      onProgress: (done, total) => shares.push(done / total),
    });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  it("stops when it is aborted", async () => {
    const controller = new AbortController();
    const control = { signal: controller.signal, onProgress: () => controller.abort() };
    await expect(trainVectors(lines, { ...options, ...control })).rejects.toThrow(/aborted/);
  });

  it("says when training diverges", async () => {
    const training = trainVectors(lines, { ...options, learningRate: 1e30 });
    await expect(training).rejects.toMatchObject({ code: "CLSTS_TRAINING_DIVERGED" });
  });
});

describe("trainVectors", () => {
  it.each(["cbow", "skip-gram"] as const)(
    "places unknown words by their n-grams: %s",
    async (model) => {
      const table = await trainVectors(lines, {
        model,
        dimensions: 12,
        epochs: 20,
        ngrams: [3, 5],
      });
      expect(strays(table)).toEqual([]);
      for (const stem of STEMS) {
        const guess =
          table.guess?.(`${stem.toUpperCase()}ZZ`) ?? new Float32Array(12).fill(Number.NaN);
        expect(nearest(table, guess)[0]).toContain(stem);
      }
      expect(table.guess?.("xyzzy")).toBeNull();
    },
  );

  it("folds words, and keeps the commonest", async () => {
    const texts = ["rare Straße, __proto__ dog", "STRASSE dog strasse constructor constructor"];
    const wordsOf = async (options: TrainOptions) => (await trainVectors(texts, options)).words;
    expect(await wordsOf({ minimumCount: 2 })).toEqual(["strasse", "dog", "constructor"]);
    expect(await wordsOf({ minimumCount: 1, maximumWords: 2 })).toEqual(["strasse", "dog"]);
  });

  it.each([[[]], [["one two"]], [Array(10).fill(["one", "two"]).flat()]])(
    "refuses a corpus with nothing to learn: %j",
    async (texts) => {
      await expect(trainVectors(texts)).rejects.toMatchObject({ code: "CLSTS_TOO_LITTLE_DATA" });
    },
  );

  it.each<[TrainOptions, RegExp]>([
    [{ dimensions: 0 }, /dimensions must be/],
    [{ learningRate: Number.NaN }, /learningRate must be/],
    [{ sample: 1 }, /sample must be/],
    [{ ngrams: [6, 3] }, /shorter first/],
    [{ model: "glove", ngrams: [3, 6] }, /glove model has no "ngrams"/],
    [{ saturation: 10 }, /cbow model has no "saturation"/],
  ])("refuses %o", async (options, message) => {
    await expect(trainVectors(lines, options)).rejects.toThrow(message);
  });
});
