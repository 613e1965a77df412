import { optimal, weighted } from "@clsts/scorers";
import { tokenize } from "@clsts/text";
import { expect, test } from "vitest";
import { mine } from "../src/index.js";
import { numberMismatch, surfaceOf } from "../src/mining/surface.js";
import { randomTexts } from "./texts.js";

test.each([
  [weighted, 0.7],
  [optimal, 0.5],
  [weighted, -1],
])("a plain threshold keeps what scoring every pair keeps (%#)", async (scorer, threshold) => {
  const { queries, corpus } = randomTexts(1, { corpus: 100 });
  const expected = queries.flatMap((query, source) =>
    corpus
      .map((text, target) => ({ source, target, score: scorer.score(query, text) ?? -2 }))
      .filter(({ score }) => score >= threshold)
      .sort((a, b) => b.score - a.score),
  );
  expect(expected.length).toBeGreaterThan(0);
  expect(await mine(queries, corpus, { scorer, threshold })).toEqual(expected);
});

test("no text is in two pairs, and repeating the texts changes nothing", async () => {
  const { queries, corpus } = randomTexts(2);
  const pairs = await mine(queries, corpus, { confidence: 0 });
  expect(pairs.length).toBeGreaterThan(0);
  expect(new Set(pairs.map(({ source }) => source)).size).toBe(pairs.length);
  expect(new Set(pairs.map(({ target }) => target)).size).toBe(pairs.length);
  expect(await mine([...queries, ...queries], [...corpus, ...corpus], { confidence: 0 })).toEqual(
    pairs,
  );
});

test("a side with no words gives no pairs", async () => {
  const { corpus } = randomTexts(3);
  expect(await mine([], corpus)).toEqual([]);
  expect(await mine([{ tokens: [], words: [] }], corpus)).toEqual([]);
});

test("numbers agree across the ways of writing them", () => {
  const surface = (text: string) => surfaceOf({ tokens: tokenize(text), words: [] });
  expect(numberMismatch(surface("1 000,5 am 01.02.2020"), surface("1,000.5 on 2/1/2020"))).toBe(0);
  expect(numberMismatch(surface("12 cats"), surface("13 Katzen"))).toBe(2 / 3);
});
