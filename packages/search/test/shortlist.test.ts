import { compare, weighted } from "@clsts/scorers";
import { describe, expect, test } from "vitest";
import { LocalHost } from "../src/host.js";
import { embed, search } from "../src/index.js";
import { searchOn } from "../src/search.js";
import { randomTexts, translatedTexts } from "./texts.js";

const indices = (matches) => matches.map((list) => list.map(({ index }) => index));

describe.each([
  ["pooled vectors", Infinity],
  ["postings", 1],
])("guessing by %s", (_, passagesForPostings) => {
  const { queries, corpus } = translatedTexts(5, { queries: 80, corpus: 1500 });
  async function find(sources, targets, { top, ...settings } = {}) {
    const host = new LocalHost(weighted, undefined, { passagesForPostings, ...settings });
    return (await searchOn(host, sources, targets, { top })).matches;
  }

  test("finds the best text that associating every pair finds", async () => {
    const expected = await find(queries, corpus, { top: 1, guessesNothing: true });
    expect(indices(await find(queries, corpus, { top: 1 }))).toEqual(indices(expected));
    expect(indices(expected).flat()).toEqual([...queries.keys()]);
  });

  test("gives the same without SIMD, for one query alone, and for the corpus reversed", async () => {
    const few = queries.slice(0, 8);
    const whole = await find(few, corpus);
    expect(indices(await find(few, corpus, { simd: false }))).toEqual(indices(whole));
    expect(await find([few[7]], corpus)).toEqual([whole[7]]);
    const back = (match) => ({ ...match, index: corpus.length - 1 - match.index });
    expect((await find(few, corpus.toReversed())).map((list) => list.map(back))).toEqual(whole);
  });

  test("gives copies of the corpus the same ranking and margins, and lists them by line", async () => {
    const copies = await find(queries, [...corpus, ...corpus], { top: 4 });
    const twice = (match) => [match, { ...match, index: match.index + corpus.length }];
    expect(copies).toEqual(
      (await find(queries, corpus, { top: 4 })).map((list) => list.slice(0, 2).flatMap(twice)),
    );
  });

  test("finds a text by a name that has no vector", async () => {
    const word = { form: "zyxwvut", vector: null, norm: 1, known: false, weight: 99, rank: 30_000 };
    const named = { tokens: [], words: [word, { ...word, form: "48151623" }] };
    expect(await find([named], [...corpus, named])).toMatchObject([[{ index: corpus.length }]]);
  });

  test("fills a long list, whatever the texts' lengths", async () => {
    const long = { tokens: [], words: queries.slice(0, 20).flatMap(({ words }) => words) };
    const matches = await find([long, queries[0]], corpus, { top: 1000 });
    expect(matches.map(({ length }) => length)).toEqual([1000, 1000]);
  });
});

test("searches of small corpora that interleave get what each gets alone", async () => {
  const cases = [1, 2, 3].map((seed) => translatedTexts(seed, { queries: 900, corpus: 900 }));
  const run = ({ queries, corpus }) => search(queries, corpus);
  const alone = [await run(cases[0]), await run(cases[1]), await run(cases[2])];
  expect(await Promise.all(cases.map(run))).toEqual(alone);
});

test("queries that take several runs, and texts longer than a group, get their own scores", async () => {
  const { queries, corpus } = translatedTexts(9, { queries: 60, corpus: 60 });
  const long = (texts) => ({ tokens: [], words: texts.flatMap(({ words }) => words) });
  const targets = [corpus[0], long([...corpus, ...corpus, ...corpus]), corpus[1]];
  const sources = [...Array.from({ length: 8200 }, () => ({ tokens: [], words: [] })), ...queries];
  sources[3] = long(queries.slice(0, 9));
  const { matches } = await search(sources, targets);
  expect(matches.flat()).toHaveLength(3 * 61);
  for (const [query, list] of matches.entries()) {
    for (const { index, score } of list) {
      expect(score).toBe(compare(sources[query], targets[index]).score);
    }
  }
});

test.each([2, 50, 300, 768, 1024])(
  "scores are the scorer's own in %i dimensions",
  async (dimensions) => {
    const { queries, corpus } = randomTexts(4, { queries: 8, dimensions });
    const { matches } = await search(queries, corpus);
    const own = (query) =>
      matches[query].map(({ index }) => compare(queries[query], corpus[index]));
    const scoresOf = (lists) => lists.flat().map(({ score }) => score);
    expect(scoresOf(matches).length).toBeGreaterThan(20);
    expect(scoresOf(matches)).toEqual(scoresOf(queries.map((_, query) => own(query))));
  },
);

test("embed gives the mean by the roots of the weights", () => {
  const { corpus } = randomTexts(2);
  for (const [text, vector] of embed(corpus).entries()) {
    const { words } = corpus[text];
    const sum = Array.from({ length: 7 }, (_, at) =>
      words.reduce((total, word) => total + Math.sqrt(word.weight) * (word.vector?.[at] ?? 0), 0),
    );
    const length = Math.hypot(...sum);
    expect(vector !== null).toBe(length > 0);
    const expected = sum.map((value) => expect.closeTo(value / length, 5));
    if (vector) expect([...vector]).toEqual(expected);
  }
});
