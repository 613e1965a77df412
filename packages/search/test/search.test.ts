import { compare, greedy, mean, optimal, weighted } from "@clsts/scorers";
import { basedOnWeighted } from "@clsts/scorers/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { search } from "../src/index.js";
import { randomTexts } from "./texts.js";

function exhaustive(queries, corpus, scorer, top) {
  return queries.map((query) =>
    corpus
      .map((text, index) => ({ index, score: compare(query, text, { scorer }).score }))
      .filter(({ score }) => score !== null)
      .sort((a, b) => b.score - a.score || a.index - b.index)
      .slice(0, top),
  );
}

/** One word, at an angle in the plane. */
function textAt(degrees) {
  const radians = (degrees * Math.PI) / 180;
  const vector = Float32Array.of(Math.cos(radians), Math.sin(radians));
  const word = { form: "w", vector, norm: 1, known: true, weight: 1 };
  return { tokens: [{ text: "w", start: 0, end: 1 }], words: [word] };
}

const blank = { tokens: [], words: [] };
const { queries, corpus } = randomTexts(7);

describe("the default search", () => {
  test("reports the scorer's own value, in order of margin", async () => {
    const { matches } = await search(queries, corpus);
    expect(matches.flat().length).toBeGreaterThan(100);
    for (const [query, list] of matches.entries()) {
      expect(list).toEqual(list.toSorted((a, b) => b.margin - a.margin || a.index - b.index));
      for (const { index, score } of list) {
        expect(score).toBe(compare(queries[query], corpus[index]).score);
      }
    }
  });

  test("ranks a lowered text down only for a contradiction, and a copy of weighted by its score", async () => {
    const texts = [10, 20, 30].map(textAt);
    const lowering = (contradiction) => {
      const lower = (score, _, target) =>
        target === texts[0] ? { score: score - 0.5, contradiction } : { score, contradiction: 0 };
      return basedOnWeighted({ name: "lowering", score: () => null }, { lower });
    };
    const copy = { ...weighted, score: (a, b) => -weighted.score(a, b) };
    const found = async (scorer) => (await search([textAt(0)], texts, { scorer })).matches[0];
    const lowered = { index: 0, score: expect.closeTo(0.485, 3) };
    expect(await found(lowering(1))).toMatchObject([{ index: 1 }, { index: 2 }, lowered]);
    expect(await found(lowering(0))).toMatchObject([lowered, { index: 1 }, { index: 2 }]);
    expect(await found(copy)).toMatchObject([{ index: 2 }, { index: 1 }, { index: 0 }]);
  });

  test("lowers only the leaders, and finds what lowering every candidate would", async () => {
    let calls = 0;
    function lower(score, source, target) {
      calls++;
      return {
        score: score / 2,
        contradiction: ((source.words.length + target.words.length) % 3) / 2,
      };
    }
    const scorer = basedOnWeighted({ name: "lowering", score: () => null }, { lower });
    const few = corpus.slice(0, 12);
    const all = await search(queries, few, { scorer, top: few.length });
    const callsForAll = calls;
    const { matches } = await search(queries, few, { scorer, top: 2 });
    expect(matches.map((list) => list[0]?.score)).toEqual(
      all.matches.map((list) => list[0]?.score),
    );
    expect(calls - callsForAll).toBeLessThan(0.8 * callsForAll);
  });

  test("leaves a text to the query that fits it better, unless the queries share their texts", async () => {
    const places = Array.from({ length: 70 }, (_, at) => 130 + 2 * at);
    const best = async (asked, texts) =>
      (await search(asked.map(textAt), texts.map(textAt))).matches[0][0].index;
    const texts = [0, 64, ...places];
    const others = [5, ...places.map((degrees) => degrees + 0.1)];
    expect(await best([30], texts)).toBe(0);
    expect(await best([30, ...others], texts)).toBe(1);
    expect(await best([30, 5, ...places.map((degrees) => degrees / 40)], [0, 64])).toBe(0);
  });

  test("refuses an option that it does not have", () =>
    expect(search(queries, corpus, { tpo: 3 })).rejects.toThrow('no option "tpo"'));

  test("gives ties to the lower index, and never matches a blank", async () => {
    const { matches } = await search([blank, textAt(0)], [blank, textAt(9), blank, textAt(9)]);
    expect(matches.map((list) => list.map(({ index }) => index))).toEqual([[], [1, 3]]);
  });

  test("lets another scorer rerank the shortlist", async () => {
    const farthest = { name: "farthest", score: (a, b) => -mean.score(a, b) };
    const { matches } = await search([textAt(0)], [10, 50, 30].map(textAt), { scorer: farthest });
    expect(matches[0].map(({ index }) => index)).toEqual([1, 2, 0]);
  });
});

describe("exact search", () => {
  test.each([weighted, optimal, greedy, mean])("with $name equals a plain loop", (scorer) =>
    fc.assert(
      fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 8 }), async (seed, top) => {
        const texts = randomTexts(seed, { queries: 12 });
        const { matches } = await search(texts.queries, texts.corpus, { scorer, top, exact: true });
        expect(matches).toEqual(exhaustive(texts.queries, texts.corpus, scorer, top));
      }),
      { numRuns: 10 },
    ),
  );

  test("skips what a scorer's upper bound rules out", async () => {
    const scorer = { ...mean, upperBound: (a, b) => (mean.score(a, b) ?? 0) + 0.01 };
    const { matches, statistics } = await search(queries, corpus, { scorer, top: 1, exact: true });
    expect(matches).toEqual(exhaustive(queries, corpus, mean, 1));
    expect(statistics.scored).toBeLessThan(statistics.pairs / 4);
  });
});

describe.each([false, true])("search with exact: %s", (exact) => {
  test("gives nothing for no queries, no corpus or only blanks", async () => {
    expect((await search([], corpus, { exact })).matches).toEqual([]);
    expect((await search([textAt(0)], [], { exact })).matches).toEqual([[]]);
    expect((await search([blank], [blank], { exact })).matches).toEqual([[]]);
  });

  test("scores with the scorer that prepare returns", async () => {
    const prepare = (sources, targets) => ({
      name: "sizes",
      score: () => sources.length + targets.length,
    });
    const scorer = { name: "sizes", score: () => 0, prepare };
    const { matches } = await search([textAt(0)], [textAt(1), textAt(2)], { scorer, exact });
    expect(matches[0].map(({ score }) => score)).toEqual([3, 3]);
  });

  test("counts progress up to the number of queries", async () => {
    const calls = [];
    await search(queries, corpus, { exact, onProgress: (...call) => calls.push(call) });
    expect(calls.at(-1)).toEqual([queries.length, queries.length]);
  });

  test("stops when it is aborted", async () => {
    const signal = AbortSignal.abort(new Error("enough"));
    await expect(search(queries, corpus, { exact, signal })).rejects.toThrow("enough");
  });

  test("names a scorer that returns NaN", async () => {
    const scorer = { name: "broken", score: () => Number.NaN };
    await expect(search(queries, corpus, { exact, scorer })).rejects.toThrow(/"broken".*NaN/);
  });

  test("refuses a bad top, a text that is too long, and vectors of another size", async () => {
    const { tokens, words } = textAt(0);
    const long = { tokens: Array(4001).fill(tokens[0]), words: Array(4001).fill(words[0]) };
    await expect(search(queries, corpus, { exact, top: 0 })).rejects.toThrow("top must be");
    const many = Array(5000).fill(blank);
    await expect(search(many, many, { exact, top: 1e12 })).rejects.toThrow("20000000 matches");
    await expect(search(queries, [blank, long], { exact })).rejects.toMatchObject({
      code: "CLSTS_TEXT_TOO_LONG",
      side: "corpus",
      index: 1,
    });
    await expect(search([textAt(0)], corpus, { exact })).rejects.toThrow(/2.* dimensions/);
  });
});
