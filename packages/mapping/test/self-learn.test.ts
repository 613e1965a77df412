import { type Matrix, multiply } from "@clsts/kernels";
import { VectorTable } from "@clsts/vectors";
import { expect, test } from "vitest";
import { applyMapping, type SelfLearnOptions, selfLearn } from "../src/index.js";
import { SELF_LEARNING_STARTS } from "../src/internal.js";
import { selectRows } from "../src/rows.js";
import { standardize } from "../src/unit-vectors.js";
import { diagonalPairs, precision, randomVectors, rotated, withCode } from "./spaces.js";

const WORDS = 300;
const DIMENSIONS = 12;

/** Skewed and stretched, as word vectors are: a round cloud looks the same from every side. */
function cloud(seed: number): Matrix {
  const round = randomVectors(WORDS, DIMENSIONS, seed);
  const data = round.data.map((value, index) => Math.exp(3 * value) * 0.9 ** (index % DIMENSIONS));
  return standardize({ ...round, data });
}

/** The first 8 words are shared numerals, and the next 40 differ by an accent at most. */
function tableOf(vectors: Matrix, language: string, vowel = "e"): VectorTable {
  const spell = (row: number) => (row < 8 ? `${row}` : `${row < 48 ? vowel : language}${row}`);
  return new VectorTable(
    Array.from({ length: vectors.rows }, (_, row) => spell(row)),
    vectors,
  );
}

const SOURCE = tableOf(cloud(1), "s", "é");
/** Translations are about as frequent as their words, but never in the same row. */
const ORDER = diagonalPairs(WORDS).map(
  ({ source: row }) => row - (row % 60) + ((7 * row + 3) % 60),
);

function shuffled({ words, vectors }: VectorTable): VectorTable {
  return new VectorTable(
    ORDER.map((row) => words[row]),
    selectRows(vectors, ORDER),
  );
}

const TARGET = shuffled(tableOf(rotated(SOURCE.vectors, 2, 0.08), "t"));

function learn(target: VectorTable, options: SelfLearnOptions) {
  const result = selfLearn(SOURCE, target, options);
  const mapped = selectRows(applyMapping(result.mapping, "source", SOURCE).vectors, ORDER);
  const accuracy = precision(mapped, applyMapping(result.mapping, "target", target).vectors);
  return { ...result, accuracy };
}

test.each(SELF_LEARNING_STARTS)("a noisy rotation is recovered from the %s start", (start) => {
  const { accuracy, pairs, seeds, failed } = learn(TARGET, { start });
  expect(accuracy).toBeGreaterThan(0.95);
  const right = pairs.filter(({ source, target }) => ORDER[target] === source);
  expect(right.length).toBeGreaterThan(0.95 * WORDS);
  expect(seeds).toBe(
    { identical: 48, numerals: 8, similarity: 0, gromov: 0, adversarial: 0 }[start],
  );
  expect(failed).toBe(false);
});

test("a few given pairs are enough, and the method and keepTarget reach the last fit", () => {
  const start = ORDER.slice(0, 8).map((source, target) => ({ source, target }));
  const { accuracy, mapping } = learn(TARGET, { start, method: "procrustes", keepTarget: true });
  expect(accuracy).toBeGreaterThan(0.95);
  expect(mapping.method).toBe("procrustes");
  expect(applyMapping(mapping, "target", TARGET)).toBe(TARGET);
});

test.each(SELF_LEARNING_STARTS)("the %s start joins spaces of different dimensions", (start) => {
  const axes = randomVectors(DIMENSIONS, 17, 3);
  axes.data.fill(0);
  for (let axis = 0; axis < DIMENSIONS; axis++) axes.data[axis * 18] = 1;
  const wider = rotated(multiply(SOURCE.vectors, axes), 4, 0.04);
  expect(learn(shuffled(tableOf(wider, "t")), { start }).accuracy).toBeGreaterThan(0.95);
});

test.each(SELF_LEARNING_STARTS)("unrelated spaces fail openly from the %s start", (start) => {
  expect(selfLearn(SOURCE, tableOf(cloud(5), "t"), { start }).failed).toBe(true);
});

test("the seed decides the result", () => {
  const unrelated = tableOf(cloud(5), "t");
  const pairsFor = (seed: number) =>
    selfLearn(SOURCE, unrelated, { start: "numerals", seed }).pairs;
  const first = pairsFor(1);
  expect(pairsFor(1)).toEqual(first);
  expect(pairsFor(2)).not.toEqual(first);
});

test("progress rises to its total, and an abort stops the work", () => {
  const shares: number[] = [];
  selfLearn(SOURCE, TARGET, {
    start: "gromov",
    onProgress: (done, all) => shares.push(done / all),
  });
  expect(shares).toEqual([...shares].sort((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);

  const controller = new AbortController();
  const onProgress = () => controller.abort(new Error("Stopped"));
  const { signal } = controller;
  expect(() => selfLearn(SOURCE, TARGET, { signal, onProgress })).toThrow("Stopped");
});

test("tables with nothing to start from, or with too few words, are refused", () => {
  const foreign = new VectorTable(
    TARGET.words.map((word) => `x${word}`),
    TARGET.vectors,
  );
  expect(() => selfLearn(SOURCE, foreign)).toThrow(/share no spellings/);
  expect(() => selfLearn(SOURCE, foreign, { start: "numerals" })).toThrow(/share no numerals/);
  const tiny = tableOf(randomVectors(5, DIMENSIONS, 1), "t");
  expect(() => selfLearn(SOURCE, tiny)).toThrow(withCode("CLSTS_TOO_FEW_PAIRS"));
});
