import { expect, test } from "vitest";
import { type EncodedText, optimal, type Word } from "../src/index.js";

/** A unit vector in the plane of the first and last dimensions. */
function wordAt(angle: number, id: number | undefined, dimensions: number): Word {
  const vector = new Float32Array(dimensions);
  vector[0] = Math.cos(angle);
  vector[dimensions - 1] = Math.sin(angle);
  return { form: "", vector, norm: 1, known: true, weight: 1, id };
}

const textOf = (...words: Word[]): EncodedText => ({ tokens: [], words });

test("words that share an id, or have none, keep their own vectors", () => {
  for (const dimensions of [16, 3, 16, 9]) {
    for (const id of [5, 5 + 2 ** 16, undefined]) {
      const [a, b, c] = [0, 1, 2].map((angle) => wordAt(angle, id, dimensions));
      expect(optimal.score(textOf(a), textOf(b))).toBeCloseTo(Math.cos(1), 6);
      expect(optimal.score(textOf(c, a), textOf(a, c))).toBeCloseTo(1, 6);
    }
  }
});

test("a word keeps its vector after more words than the arena holds", () => {
  const first = textOf(wordAt(0, 0, 512));
  let error = 0;
  for (let id = 1; id < 9000; id++) {
    const score = optimal.score(first, textOf(wordAt(id, id, 512)));
    error = Math.max(error, Math.abs((score ?? Number.NaN) - Math.cos(id)));
  }
  expect(error).toBeLessThan(1e-6);
});

test("vectors of different lengths are refused", () => {
  expect(() => optimal.score(textOf(wordAt(0, 1, 4)), textOf(wordAt(0, 1, 8)))).toThrow(
    expect.objectContaining({ code: "CLSTS_DIMENSION_MISMATCH" }),
  );
});

test("known words score the sum of their links to the last bit, at every length", () => {
  const words = Array.from({ length: 9 }, (_, id) => wordAt(id * id, id, 24));
  const textOfLength = (length: number, step: number) => ({
    words: Array.from({ length }, (_, at) => words[(at * step) % words.length]),
    tokens: Array.from({ length }, (_, at) => ({ text: "", start: at, end: at + 1 })),
  });
  for (const length of [1, 2, 3, 4, 5, 6, 7, 128, 129]) {
    const texts = [textOfLength(length, 2), textOfLength(5, 3)] as const;
    const links = optimal.explain?.(...texts) ?? [];
    expect(optimal.score(...texts)).toBe(
      links.reduce((sum, link) => sum + link.weight * link.similarity, 0),
    );
  }
});
