import { singleThread } from "@clsts/kernels/internal";
import { compare } from "@clsts/scorers";
import { describe, expect, test } from "vitest";
import { searchOn } from "../src/search.js";
import { PERFECT } from "../src/shares.js";
import { collectShortlists } from "../src/shortlist/collect.js";
import { flattenTexts } from "../src/shortlist/flat-texts.js";
import { PreparedCorpus } from "../src/shortlist/prepared-corpus.js";
import { QueryRuns } from "../src/shortlist/query-runs.js";
import { findNeighbors } from "../src/table/find-neighbors.js";
import { randomTexts, translatedTexts } from "./texts.js";

async function shortlists(parts, queries, length, options = {}) {
  const engine = { runner: singleThread, ...options };
  const corpus = await PreparedCorpus.from(parts.map(flattenTexts), engine, queries);
  return collectShortlists(corpus, new QueryRuns(queries), length, engine);
}

test("a small corpus is associated whole, as the table of all pairs does it", async () => {
  for (const seed of [1, 2, 3]) {
    const { queries, corpus } = randomTexts(seed);
    const { sums } = await shortlists([corpus], queries, 6);
    const { lists } = await findNeighbors({ queries, corpus }, 6, { runner: singleThread });
    for (const [at, sum] of sums.entries()) {
      const expected = lists.sums[at] / PERFECT;
      expect(sum / PERFECT).toBeCloseTo(expected, 3);
    }
  }
});

describe.each([
  ["pooled vectors", Number.POSITIVE_INFINITY],
  ["postings", 1],
])("guessing by %s", (_, textsForPostings) => {
  const { queries, corpus } = translatedTexts(5, { queries: 80, corpus: 1500 });
  const options = { textsForPostings };

  test("finds the best text that the table of all pairs finds", async () => {
    const { texts } = await shortlists([corpus], queries, 16, options);
    const { lists } = await findNeighbors({ queries, corpus }, 1, { runner: singleThread });
    expect(queries.map((_, query) => texts[query * 16])).toEqual([...lists.texts]);
  });

  test("gives the same lists without SIMD, for a corpus in parts, and for one query alone", async () => {
    const few = queries.slice(0, 8);
    const whole = await shortlists([corpus], few, 16, options);
    const parts = [corpus.slice(0, 700), corpus.slice(700, 701), corpus.slice(701)];
    expect(await shortlists([corpus], few, 16, { ...options, simd: false })).toEqual(whole);
    expect(await shortlists(parts, few, 16, options)).toEqual(whole);
    const alone = await shortlists([corpus], [few[7]], 16, options);
    expect(alone.texts).toEqual(whole.texts.slice(7 * 16));
  });

  test("ranks the copies of a text by their lines, in a full batch too", async () => {
    const copies = Array.from({ length: 400 }, (_, at) => corpus[at % 20]);
    const engine = { runner: singleThread, ...options };
    const { matches } = await searchOn(queries, [...copies, ...corpus.slice(20, 300)], engine);
    expect(matches.slice(0, 20).map((list) => list.map(({ index }) => index))).toEqual(
      Array.from({ length: 20 }, (_, text) => [0, 20, 40, 60, 80].map((first) => first + text)),
    );
  });

  test("finds a text by a name that has no vector", async () => {
    const word = { form: "zyxwvut", vector: null, norm: 1, known: false, weight: 99, rank: 30_000 };
    const named = { tokens: [], words: [word, { ...word, form: "48151623" }] };
    const { texts } = await shortlists([[...corpus, named]], [named], 16, options);
    expect(texts[0]).toBe(corpus.length);
  });

  test("fills a long list, whatever the texts' lengths", async () => {
    const long = { tokens: [], words: queries.flatMap(({ words }) => words) };
    const { sums } = await shortlists([corpus], [long, queries[0]], 1400, options);
    expect(sums.filter((sum) => sum === 0)).toHaveLength(0);
  });
});

test("queries that take several runs, and texts longer than a group, get their own scores", async () => {
  const { queries, corpus } = translatedTexts(9, { queries: 60, corpus: 60 });
  const long = (texts) => ({ tokens: [], words: texts.flatMap(({ words }) => words) });
  const targets = [corpus[0], long([...corpus, ...corpus, ...corpus]), corpus[1]];
  const sources = [...Array.from({ length: 8200 }, () => ({ tokens: [], words: [] })), ...queries];
  sources[3] = long(queries.slice(0, 9));
  const { matches } = await searchOn(sources, targets, { runner: singleThread });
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
    const { matches } = await searchOn(queries, corpus, { runner: singleThread });
    const own = (query) =>
      matches[query].map(({ index }) => compare(queries[query], corpus[index]));
    const scoresOf = (lists) => lists.flat().map(({ score }) => score);
    expect(scoresOf(matches).length).toBeGreaterThan(20);
    expect(scoresOf(matches)).toEqual(scoresOf(queries.map((_, query) => own(query))));
  },
);

test("copies of a word count once, but another language's word with the same id counts too", () => {
  const { queries, corpus } = translatedTexts(4, { queries: 20, corpus: 20 });
  const wordsOf = (texts) => flattenTexts(texts).weights.length;
  expect(wordsOf([...corpus, ...structuredClone(corpus)])).toBe(wordsOf(corpus));
  expect(wordsOf([...corpus, ...queries])).toBe(2 * wordsOf(corpus));
});

test("texts of an encoder with no vocabulary get the margins of all pairs", async () => {
  const texts = translatedTexts(6, { queries: 70, corpus: 300 });
  const [queries, corpus] = [texts.queries, texts.corpus].map((side) =>
    side.map(({ words }) => ({ tokens: [], words: words.map(({ id, rank, ...word }) => word) })),
  );
  const { matches } = await searchOn(queries, corpus, { runner: singleThread });
  const all = await findNeighbors({ queries, corpus }, 32, { runner: singleThread });
  const meanOfFour = (values) => values.slice(0, 4).reduce((sum, value) => sum + value) / 4;
  for (const [query, list] of matches.entries()) {
    const associations = Array.from(all.lists.sums.slice(32 * query), (sum) => sum / PERFECT);
    const own = meanOfFour(associations);
    for (const { index, margin } of list) {
      const association = associations[all.lists.texts.slice(32 * query).indexOf(index)];
      const hubness = meanOfFour(all.bestOfCorpus.slice(4 * index));
      expect(margin).toBeCloseTo(2 * association - own - hubness, 6);
    }
  }
});
