import { describe, expect, it } from "vitest";
import {
  createArena,
  encodeWord2VecModel,
  openTrainingKernels,
  randomBits,
} from "../src/internal.js";

const ALWAYS = 2 ** 32 - 1;
const WIDTH = 16;
const WORDS = 6;
const AT = { starts: 64, members: 128, keep: 256, noise: 320, input: 1024, output: 2048 };
const [SCRATCH, TOKENS] = [4096, 8192];
const BOTH = [{ simd: true }, { simd: false }];

function randomValues(length: number, seed: number): Float32Array {
  const random = randomBits(seed);
  return Float32Array.from({ length }, () => random() / 2 ** 32 - 0.5);
}

function largestGap(left: ArrayLike<number>, right: ArrayLike<number>): number {
  return Math.max(...Array.from(left, (value, at) => Math.abs(value - right[at])));
}

/** By central differences. */
function gradientOf(loss: (values: number[]) => number, values: Float32Array): number[] {
  const point = [...values];
  const moved = (at: number, by: number) => loss(point.with(at, point[at] + by));
  return point.map((_, at) => (moved(at, 1e-5) - moved(at, -1e-5)) / 2e-5);
}

const dot = (left: number[], right: number[]) =>
  left.reduce((sum, value, at) => sum + value * right[at], 0);

describe.each(["trainCbow", "trainSkipGram"] as const)("%s", (kernel) => {
  const start = randomValues(512, 1);
  const plain = {
    parts: [[0], [1], [2], [3], [4], [5]],
    keep: Array(WORDS).fill(ALWAYS),
    noise: Array(WORDS).fill([0, 5]).flat(),
    window: 1,
    negatives: 2,
    rate: 1e-3,
  };

  /** The input and output tables afterwards, from cells 0 and 256. */
  function train(tokens: number[], setting: typeof plain, options: object): Float32Array {
    const { buffer, memory } = createArena(65_536, options);
    const { parts, keep, noise, window, negatives, rate } = setting;
    const cells = new Uint32Array(buffer);
    cells.set(encodeWord2VecModel({ ...AT, words: WORDS, width: WIDTH, window, negatives }));
    const ends = parts.map((_, word) => parts.slice(0, word + 1).flat().length);
    cells.set([0, ...ends], AT.starts / 4);
    cells.set(parts.flat(), AT.members / 4);
    cells.set(keep, AT.keep / 4);
    cells.set(noise, AT.noise / 4);
    cells.set(tokens, TOKENS / 4);
    const tables = new Float32Array(buffer, AT.input, start.length);
    tables.set(start);
    openTrainingKernels(memory)[kernel](0, SCRATCH, TOKENS, tokens.length, rate, 7);
    return tables;
  }

  it.each([1, 3, 5, 12])("equals its twin, with %i noise words", (negatives) => {
    const random = randomBits(negatives);
    const tokens = Array.from({ length: 400 }, () => (random() % (WORDS + 1)) - 1);
    const setting = {
      parts: [[0, 6, 7], [1], [2, 7], [3, 8, 6], [4], [5, 9]],
      keep: [2 ** 31, ALWAYS, 2 ** 30, ALWAYS, ALWAYS, ALWAYS],
      noise: Array.from({ length: WORDS }, () => [random(), random() % WORDS]).flat(),
      window: 4,
      negatives,
      rate: 0.03,
    };
    const twin = train(tokens, setting, { simd: false });
    expect(largestGap(twin, start)).toBeGreaterThan(0.1);
    for (const shared of [false, true]) {
      expect(largestGap(train(tokens, setting, { simd: true, shared }), twin)).toBeLessThan(1e-4);
    }
  });

  it.each(BOTH)("steps down the gradient of the negative sampling loss: %o", (options) => {
    // Words 0 and 1 predict each other, and both draws of noise are always word 5.
    function loss(values: number[]): number {
      const row = (start: number) => values.slice(start, start + WIDTH);
      const score = (from: number, to: number) => dot(row(from * WIDTH), row(256 + to * WIDTH));
      const cost = (from: number, to: number) =>
        Math.log1p(Math.exp(-score(from, to))) + 2 * Math.log1p(Math.exp(score(from, 5)));
      return cost(0, 1) + cost(1, 0);
    }
    const slopes = train([0, 1], plain, options).map(
      (value, at) => (start[at] - value) / plain.rate,
    );
    expect(largestGap(slopes, gradientOf(loss, start))).toBeLessThan(2e-3);
  });

  it.each(BOTH)("never reaches across the end of a sentence: %o", (options) => {
    expect(train([0, -1, 1, -1, 2], { ...plain, window: 5 }, options)).toEqual(start);
  });
});

describe("trainGlove", () => {
  const STRIDE = 2 * WIDTH + 4;
  const isSum = (at: number) => (at >= WIDTH && at < 2 * WIDTH) || at === 2 * WIDTH + 1;
  const start = randomValues(2 * WORDS * STRIDE, 2).map((value, at) =>
    isSum(at % STRIDE) ? 1 : value,
  );

  function train(cells: number[][], rate: number, options: object): Float32Array {
    const { buffer, memory } = createArena(65_536, options);
    const tables = new Float32Array(buffer, 0, start.length);
    tables.set(start);
    for (const [index, cell] of cells.entries()) {
      new Int32Array(buffer, TOKENS + 16 * index).set(cell.slice(0, 2));
      new Float32Array(buffer, TOKENS + 16 * index + 8).set(cell.slice(2));
    }
    openTrainingKernels(memory).trainGlove(
      0,
      4 * WORDS * STRIDE,
      WIDTH,
      TOKENS,
      cells.length,
      rate,
    );
    return tables;
  }

  it("equals its twin", () => {
    const random = randomBits(3);
    const cell = () => [random() % WORDS, random() % WORDS, random() / 2 ** 30, random() / 2 ** 32];
    const cells = Array.from({ length: 300 }, cell);
    const twin = train(cells, 0.1, { simd: false });
    expect(largestGap(twin, start)).toBeGreaterThan(0.1);
    for (const shared of [false, true]) {
      expect(largestGap(train(cells, 0.1, { simd: true, shared }), twin)).toBeLessThan(1e-4);
    }
  });

  it.each(BOTH)("steps down the gradient of the weighted squared error: %o", (options) => {
    function loss(values: number[]): number {
      function cost(word: number, context: number, target: number): number {
        const [own, other] = [word, WORDS + context].map((row) => values.slice(row * STRIDE));
        const biases = own[2 * WIDTH] + other[2 * WIDTH];
        return (dot(own.slice(0, WIDTH), other) + biases - target) ** 2 / 2;
      }
      return 0.5 * (cost(0, 1, 2) + cost(1, 0, 2)) + cost(3, 3, -1);
    }
    const after = train(
      [
        [0, 1, 2, 0.5],
        [3, 3, -1, 1],
      ],
      1e-3,
      options,
    );
    const slopes = after.map((value, at) => (isSum(at % STRIDE) ? 0 : (start[at] - value) / 1e-3));
    expect(largestGap(slopes, gradientOf(loss, start))).toBeLessThan(1e-4);
  });
});
