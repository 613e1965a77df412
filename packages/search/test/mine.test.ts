import { optimal, weighted } from "@clsts/scorers";
import { fold, tokenize } from "@clsts/text";
import { expect, test } from "vitest";
import { mine } from "../src/index.js";
import { numberMismatch, surfaceOf } from "../src/mining/surface.js";
import { randomTexts, translatedTexts } from "./texts.js";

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
  const pairs = await mine(queries, corpus, { minimumConfidence: 0 });
  expect(pairs.length).toBeGreaterThan(0);
  expect(new Set(pairs.map(({ source }) => source)).size).toBe(pairs.length);
  expect(new Set(pairs.map(({ target }) => target)).size).toBe(pairs.length);
  expect(
    await mine([...queries, ...queries], [...corpus, ...corpus], { minimumConfidence: 0 }),
  ).toEqual(pairs);
});

test("a side with no words gives no pairs", async () => {
  const { corpus } = randomTexts(3);
  expect(await mine([], corpus)).toEqual([]);
  expect(await mine([{ tokens: [], words: [] }], corpus)).toEqual([]);
});

test("numbers agree across the ways of writing them", () => {
  const surface = (text: string) => {
    const tokens = tokenize(text);
    return surfaceOf({ tokens, words: tokens.map((token) => ({ form: fold(token.text) })) });
  };
  expect(numberMismatch(surface("1 000,5 am 01.02.2020"), surface("1,000.5 on 2/1/2020"))).toBe(0);
  expect(numberMismatch(surface("12 cats"), surface("13 Katzen"))).toBe(2 / 3);
});

const planted = translatedTexts(3, { queries: 150, corpus: 600 });

test("the planted pairs are found", async () => {
  const pairs = await mine(planted.queries, planted.corpus);
  expect(pairs.length).toBeGreaterThan(140);
  expect(pairs.filter(({ source, target }) => source !== target)).toEqual([]);
});

test.each([
  ["0", 0, (score) => score],
  ["less than a rival", -9, (score) => score],
  ["the lowest of its negated distances", -9, (score) => score - 2],
])("a pair that the scorer gives %s is dropped, and no other", async (_, rejection, rescale) => {
  const score = (a, b) =>
    a === planted.queries[7] && b === planted.corpus[7] ? rejection : rescale(weighted.score(a, b));
  const sourcesOf = async (scorer) =>
    (await mine(planted.queries, planted.corpus, { scorer })).map(({ source }) => source);
  const usual = await sourcesOf(weighted);
  expect(usual).toContain(7);
  expect(await sourcesOf({ name: "strict", score })).toEqual(
    usual.filter((source) => source !== 7),
  );
});
