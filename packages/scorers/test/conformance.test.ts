import { createMatrix } from "@clsts/kernels";
import { expect, test } from "vitest";
import { checkConformance, type Violation } from "../src/conformance/index.js";
import {
  cosineSimilarities,
  type EncodedText,
  loadScorer,
  type Relaxation,
  type Scorer,
  weighted,
} from "../src/index.js";

const BUILT_IN = "weighted optimal greedy mean wmd relaxed-wmd sinkhorn gromov".split(" ");

test.each([
  ...BUILT_IN.map((name) => [name, {}] as const),
  ["wmd", { cost: "cosine", weights: "frequency" }] as const,
  ["sinkhorn", { marginalPenalty: 1 }] as const,
])("the built-in %s conforms, with the options %j", async (name, options) => {
  expect(checkConformance(await loadScorer({ name, options }))).toEqual([]);
});

const sound: Scorer = { name: "own", score: weighted.score };
const relaxed = (change: Partial<Relaxation>): Partial<Scorer> => ({
  relaxation: weighted.relaxation && { ...weighted.relaxation, ...change },
});
const linksOf = (source: EncodedText, target: EncodedText) =>
  weighted.explain?.(source, target) ?? [];
const shifted = (by: (source: EncodedText, target: EncodedText) => number): Partial<Scorer> => ({
  score(source, target) {
    const score = weighted.score(source, target);
    return score === null ? null : score + by(source, target);
  },
});

function counting(): Partial<Scorer> {
  let calls = 0;
  return shifted(() => calls++);
}

function cachingByFirstWord(): Partial<Scorer> {
  const lengths = new Map<string, number>();
  return shifted(({ words: [{ form }] }, { words }) => {
    if (!lengths.has(form)) lengths.set(form, words.length);
    return lengths.get(form) ?? 0;
  });
}

const BROKEN: [Violation["check"], string, () => Partial<Scorer>][] = [
  ["score", "gives NaN", () => shifted(({ words }) => (words.length === 3 ? Number.NaN : 0))],
  ["score", "never scores", () => ({ score: () => null })],
  ["empty", "scores an empty text", () => ({ score: (a, b) => weighted.score(a, b) ?? 0 })],
  [
    "unknown",
    "divides by the known words",
    () => shifted(({ words }) => 1 / words.filter(({ known }) => known).length),
  ],
  [
    "mutation",
    "changes a word",
    () => shifted(({ words }) => Object.assign(words[0], { norm: 7 }).norm),
  ],
  [
    "mutation",
    "changes a vector",
    () => shifted(({ words }) => words[0].vector?.reverse().length ?? 0),
  ],
  ["determinism", "counts its calls", counting],
  ["order", "caches by too little", cachingByFirstWord],
  ["links", "swaps a link's sides", () => ({ explain: (a, b) => linksOf(b, a) })],
  [
    "links",
    "links in percent",
    () => ({ explain: (a, b) => linksOf(a, b).map((link) => ({ ...link, similarity: 50 })) }),
  ],
  [
    "similarities",
    "transposes its matrix",
    () => ({ similarities: (a, b) => cosineSimilarities(b, a) }),
  ],
  [
    "similarities",
    "has NaN in its matrix",
    () => ({
      similarities(a, b) {
        const matrix = createMatrix(a.words.length, b.words.length);
        return { ...matrix, data: matrix.data.fill(Number.NaN) };
      },
    }),
  ],
  ["upperBound", "has a low upper bound", () => ({ upperBound: () => 0.5 })],
  ["relaxation", "has a low bound", () => relaxed({ bound: (a, b) => a * b })],
  ["relaxation", "leaves spelling out of its bound", () => relaxed({ spelling: false })],
  [
    "relaxation",
    "has a falling gain",
    () => relaxed({ gain: (cosine) => 1 - cosine, bound: () => 1 }),
  ],
  ["relaxation", "weighs nothing", () => relaxed({ weights: ({ words }) => words.map(() => 0) })],
  ["relaxation", "tightens too far", () => relaxed({ tighten: () => 0.5 })],
  [
    "prepare",
    "prepares a broken scorer",
    () => ({ prepare: () => ({ ...sound, upperBound: () => 0 }) }),
  ],
  [
    "prepare",
    "reorders the texts that it prepares for",
    () => ({
      prepare(sources) {
        Array.prototype.reverse.call(sources);
        return sound;
      },
    }),
  ],
];

test.each(BROKEN)("only the check %s fails for a scorer that %s", (check, _, fault) => {
  const violations = checkConformance(() => ({ ...sound, ...fault() }));
  expect(violations.map((violation) => violation.check)).toEqual([check]);
});

test("a sound prepare passes", () => {
  const prepare = (sources: readonly EncodedText[]) => ({
    ...sound,
    ...shifted(() => sources.length),
  });
  expect(checkConformance({ ...sound, prepare })).toEqual([]);
});

test("a violation shows the pair and the figures, which the seed chooses", () => {
  const [first, second] = [1, 2].map(
    (seed) => checkConformance({ ...sound, upperBound: () => -1 }, { seed })[0].message,
  );
  expect(first).toMatch(/^For "\w+" and "\w+": upperBound\(\) gave -1, below the score of 0\.\d+/);
  expect(second).not.toBe(first);
});

test("what is no scorer is refused", () => {
  expect(() => checkConformance(Object({ name: "own" }))).toThrow("a name and a score function");
});
