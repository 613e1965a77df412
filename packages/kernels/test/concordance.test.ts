import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MOST_KEYS, MOST_TEXTS, SAMPLE } from "../src/concordance/layout.js";
import { type ConcordanceArena, dice, openConcordance } from "../src/internal.js";
import { Sampler, seeds } from "./samples.js";

const plain = openConcordance(false);
const simd = openConcordance(true);

/** A few keys are frequent, and many share their low bits. */
function drawKeys(sampler: Sampler, count: number): number[] {
  return sampler
    .integers(count, 0, 11)
    .map((scale) => 64 * sampler.integer(-1, 2 ** scale) + (scale & 1));
}

function drawCase(seed: number) {
  const sampler = new Sampler(seed);
  const length = sampler.integer(0, 2) * sampler.integer(1, 300);
  const texts = Array.from({ length }, () => drawKeys(sampler, sampler.integer(0, 30)));
  const first = sampler.integer(-1, length - 1);
  const second = sampler.integer(-1, Math.max(-1, first - 1));
  return { sampler, texts, left: [first, second] as const };
}

function list({ kernels, views }: ConcordanceArena, texts: readonly number[][]): void {
  let end = 0;
  for (const [place, keys] of texts.entries()) {
    views.keys.set(keys, end);
    end += keys.length;
    views.textEnds[place] = end;
  }
  kernels.listTexts(texts.length);
}

function everyNth(places: readonly number[]): { step: number; sample: number[] } {
  const step = Math.ceil(places.length / SAMPLE);
  return { step, sample: places.filter((_, at) => at % step === 0) };
}

describe.each([
  ["the plain twin", plain],
  ["the SIMD build", simd],
])("%s of a concordance", (_, arena) => {
  const { kernels, views } = arena;

  test("counts as a scan does", () => {
    const property = fc.property(seeds, (seed) => {
      const { sampler, texts, left } = drawCase(seed);
      list(arena, texts);
      const placesOf = (key: number) => [...texts.keys()].filter((at) => texts[at].includes(key));
      const isWitness = (place: number) => !left.includes(place);
      function among(key: number, other: number): number {
        const { step, sample } = everyNth(placesOf(key));
        return step * sample.filter((at) => isWitness(at) && texts[at].includes(other)).length;
      }
      for (let turn = 0; turn < 10; turn++) {
        const [key, other] = drawKeys(sampler, 2);
        const witnesses = placesOf(key).filter(isWitness);
        expect(kernels.countTexts(key, ...left)).toBe(witnesses.length);
        expect(kernels.countAmong(key, other, ...left)).toBe(among(key, other));
        const isRarer = placesOf(key).length <= placesOf(other).length;
        const together = isRarer ? among(key, other) : among(other, key);
        expect(kernels.countTogether(key, other, ...left)).toBe(together);
      }
    });
    fc.assert(property, { numRuns: 30 });
  });

  test("finds the key of the other parity that most keeps a key company", () => {
    list(arena, [[2, 7], [4, 2, 3, -1, 5, 5], [2, 4, -1, 5], [3]]);
    expect(kernels.findPartner(2, 0, -1)).toBe(dice(2, 2, 2));
    expect([...views.partner.subarray(0, 2)]).toEqual([2, 3]);
    expect(kernels.findPartner(6, 0, -1)).toBe(0);
  });

  test("raises the cell of two words that keep occurring together, unless they are settled", () => {
    list(arena, [
      [1, 2],
      [1, 2, 3],
      [1, 2],
    ]);
    for (const [settled, closest] of [
      [0.8, dice(2, 2, 2)],
      [0.25, 0.25],
    ]) {
      views.pairKeys.set([1, 2, 4]);
      views.pairCells.set([0.25, -1]);
      kernels.fitPair(1, 2, settled, 0, -1);
      expect([...views.pairCounts.subarray(0, 3)]).toEqual([2, 2, 0]);
      expect([...views.pairClosest.subarray(0, 3)]).toEqual([closest, closest, 0]);
    }
  });
});

test("the SIMD build fits a pair as the twin does", () => {
  const property = fc.property(seeds, (seed) => {
    const { sampler, texts, left } = drawCase(seed);
    const [rows, columns] = sampler.integers(2, 1, 40);
    const keys = drawKeys(sampler, rows + columns);
    const cells = sampler.integers(rows * columns, -20, 90).map((value) => (value / 100) ** 9);
    const [expected, found] = [plain, simd].map((arena) => {
      const { pairKeys, pairCells, pairCounts, pairClosest } = arena.views;
      list(arena, texts);
      pairKeys.set(keys);
      pairCells.set(cells);
      arena.kernels.fitPair(rows, columns, 0.3, ...left);
      const ofWords = [pairCounts, pairClosest].map((view) => view.slice(0, rows + columns));
      return [...ofWords, pairCells.slice(0, cells.length)];
    });
    expect(found).toEqual(expected);
  });
  fc.assert(property, { numRuns: 30 });
});

test("the SIMD build finds the twin's partners, call after call", () => {
  const property = fc.property(seeds, (seed) => {
    const { sampler, texts, left } = drawCase(seed);
    const keys = drawKeys(sampler, 10);
    const [expected, found] = [plain, simd].map((arena) => {
      list(arena, texts);
      return keys.map((key) => {
        const strength = arena.kernels.findPartner(key, ...left);
        return strength && [strength, ...arena.views.partner.subarray(0, 2)];
      });
    });
    expect(found).toEqual(expected);
  });
  fc.assert(property, { numRuns: 30 });
});

test("a full concordance of distinct keys stays within its parts", () => {
  const { kernels, views } = simd;
  for (let at = 0; at < views.keys.length; at++) views.keys[at] = at;
  for (let place = 0; place < MOST_TEXTS; place++) views.textEnds[place] = (place + 1) * MOST_KEYS;
  kernels.listTexts(MOST_TEXTS);
  const last = MOST_TEXTS * MOST_KEYS - 1;
  expect(kernels.countTogether(last, last - 1, -1, -1)).toBe(1);
  expect(kernels.countTogether(0, last, -1, -1)).toBe(0);
  expect(kernels.countTexts(last + 1, -1, -1)).toBe(0);
});
