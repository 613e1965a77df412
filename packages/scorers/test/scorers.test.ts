import { assign } from "@clsts/assignment";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compare, greedy, mean, optimal, type Scorer, weighted } from "../src/index.js";
import { MAXIMUM_WORDS } from "../src/internal.js";
import { describeWord, knownVectors, PAPER_A, sum, weightedScores } from "./definitions.js";
import { english, spanish } from "./languages.js";

function explain(source: string, target: string, scorer: Scorer = weighted) {
  return compare(spanish.encode(source), english.encode(target), { scorer, explain: true });
}

function forAllBags(check: (source: string[], target: string[]) => void): void {
  fc.assert(fc.property(spanish.bags, english.bags, check), { numRuns: 300 });
}

test.each([
  ["greedy", greedy],
  ["optimal", optimal],
  ["mean", mean],
] as const)("%s equals its definition in the paper, over the known words", (name, scorer) => {
  forAllBags((source, target) => {
    const s = knownVectors(spanish.pack, source);
    const t = knownVectors(english.pack, target);
    const expected = s.length > 0 && t.length > 0 ? expect.closeTo(PAPER_A[name](s, t), 5) : null;
    expect(explain(source.join(" "), target.join(" "), scorer).score).toEqual(expected);
  });
});

test("weighted equals its naive twin", () => {
  forAllBags((source, target) => {
    const scores = weightedScores(
      source.map((word) => describeWord(spanish.pack, word)),
      target.map((word) => describeWord(english.pack, word)),
    );
    const { score } = explain(source.join(" "), target.join(" "));
    if (scores.length === 0) expect(score).toBeNull();
    else expect(scores).toContainEqual(expect.closeTo(score ?? Number.NaN, 5));
  });
});

describe.each([weighted, optimal, greedy])("$name", (scorer) => {
  test("links sum to the score, and point into the original texts", () => {
    forAllBags((sourceWords, targetWords) => {
      const source = `🙂 İ ${sourceWords.join(", ").toUpperCase()}`;
      const target = targetWords.join(" 🙂 ");
      const { score, links = [] } = explain(source, target, scorer);
      expect(sum(links.map((link) => link.weight * link.similarity))).toBeCloseTo(score ?? 0, 5);
      for (const link of links) {
        expect(source.slice(link.source.start, link.source.end)).toBe(link.source.text);
        expect(target.slice(link.target.start, link.target.end)).toBe(link.target.text);
        const alone = explain(link.source.text, link.target.text, scorer);
        expect(alone.score).toBeCloseTo(link.similarity, 5);
      }
    });
  });

  test("a text past the limit is refused with its length", () => {
    const message = expect.stringContaining(`${MAXIMUM_WORDS + 1} words`);
    expect(() => explain("el ".repeat(MAXIMUM_WORDS + 1), "the", scorer)).toThrow(
      expect.objectContaining({ code: "CLSTS_TEXT_TOO_LONG", message }),
    );
  });
});

describe.each([weighted, optimal, greedy, mean])("$name", (scorer) => {
  test.each(["", "?! 🙂", "zzz qqq"])("%j has no score, but has coverage", (text) => {
    expect(explain(text, "the xxx", scorer)).toEqual({
      score: null,
      coverage: [0, 0.5],
      links: [],
      differences: [],
    });
  });

  test("a text scores 1 against its own words in another order", () => {
    const score = scorer.score(spanish.encode("el perro come"), spanish.encode("Come el PERRO"));
    expect(score).toBeCloseTo(1, 5);
    expect(score).toBeLessThanOrEqual(1);
  });
});

test.each([
  ["Obama", "OBAMA"],
  ["1.000,5", "1,000.5"],
  ["7", "7"],
  ["Москва", "Moskva"],
])("the unknown %s and %s are evidence for weighted", (source, target) => {
  expect(explain(source, target)).toMatchObject({ score: 1, coverage: [0, 0] });
});

test("common words that look alike are compared by their vectors alone", () => {
  const { score } = explain("come", "come");
  expect(score).toBe(explain("come", "come", optimal).score);
  expect(score).toBeLessThan(0.99);
});

test("a scorer with no links of its own gets the closest pairs, with no weight", () => {
  const texts = [spanish.encode("el perro"), spanish.encode("perro el")] as const;
  expect(compare(...texts, { scorer: mean, explain: true }).links).toMatchObject([
    { source: { text: "el" }, target: { text: "el" }, weight: 0 },
    { source: { text: "perro" }, target: { text: "perro" }, weight: 0 },
  ]);
});

test.each([weighted, optimal, greedy, mean])("$name refuses vectors of two lengths", (scorer) => {
  const [source, target] = [Float32Array.of(1, 0), Float32Array.of(1, 0, 0)].map((vector) => ({
    tokens: [{ text: "a", start: 0, end: 1 }],
    words: [{ form: "a", vector, norm: 1, known: true, weight: 1 }],
  }));
  expect(() => scorer.score(source, target)).toThrow(
    expect.objectContaining({ code: "CLSTS_DIMENSION_MISMATCH" }),
  );
});

test("a plugin can rebuild the default scorer from public exports", () => {
  const [source, target] = [spanish.encode("el perro no come"), english.encode("the hound")];
  const similarities = weighted.similarities(source, target);
  const [sent, received] = [source, target].map(({ words }) => {
    const total = sum(words.map((word) => word.weight));
    return words.map((word) => word.weight / total / 2);
  });
  const terms = Array.from(assign(similarities, { maximize: true }).rowOfColumn, (row, column) => {
    return (sent[row] + received[column]) * similarities.data[row * similarities.columns + column];
  });
  expect(weighted.score(source, target)).toBeCloseTo(sum(terms), 6);
});
