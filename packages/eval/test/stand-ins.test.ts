import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Passage } from "../src/index.js";
import { groupArticles, makeComparable, plantPassages } from "../src/internal.js";

const numbers = Array.from({ length: 144 }, (_, line) => line);
const articles = groupArticles(
  numbers.map((line) => `Satz ${line}, ja.`),
  numbers.map((line) => `Line ${line}, yes.`),
  numbers.map((line) => `article${Math.floor(line / 12)}`),
);
const linesIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number);

describe("groupArticles", () => {
  it("groups lines by name, and leaves out a pair with a blank side", () => {
    expect(groupArticles(["a", "b", " "], ["A", "B", "C"], ["x", "y", "y"])).toEqual([
      { name: "x", source: ["a"], target: ["A"] },
      { name: "y", source: ["b"], target: ["B"] },
    ]);
  });

  it("refuses lists of unequal length", () => {
    expect(() => groupArticles(["a"], ["A"], [])).toThrow("0 article names");
  });
});

describe("plantPassages", () => {
  it("records just the places where a suspect has a source's lines", () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { suspects, sources, cases } = plantPassages(articles, { seed });
        const texts = new Map([...suspects, ...sources].map(({ name, text }) => [name, text]));
        const at = ({ document, start, end }: Passage) => texts.get(document)?.slice(start, end);
        const planted = cases.flatMap(({ suspect, source }) => {
          expect(at(suspect)).toMatch(/^Line .*es\.$/);
          expect(at(source)).toMatch(/^Satz .*ja\.$/);
          const [copy, original] = [suspect, source].map((side) => linesIn(at(side) ?? ""));
          expect([copy[0], copy.at(-1)]).toEqual([original[0], original.at(-1)]);
          return copy;
        });
        const offered = new Set(sources.flatMap(({ text }) => linesIn(text)));
        const all = suspects.flatMap(({ text }) => linesIn(text));
        expect(all.filter((line) => offered.has(line))).toEqual(planted);
        expect(cases).toHaveLength(6);
      }),
    );
  });

  it("depends on the seed alone", () => {
    expect(plantPassages(articles, { seed: 1 })).toEqual(plantPassages(articles, { seed: 1 }));
    expect(plantPassages(articles, { seed: 1 })).not.toEqual(plantPassages(articles));
  });
});

describe("makeComparable", () => {
  it.each([
    [undefined, 4],
    [0, 0],
  ])("lists all the pairs that translate each other (shared: %s)", (shared, count) => {
    for (const { source, target, parallel } of makeComparable(articles, { shared })) {
      const [first, second] = [source, target].map((side) => side.flatMap(linesIn));
      const truth = first.flatMap((line, at) =>
        second.includes(line) ? [[at, second.indexOf(line)]] : [],
      );
      expect(parallel.toSorted((a, b) => a[0] - b[0])).toEqual(truth);
      expect(truth).toHaveLength(count);
      expect(new Set([...first, ...second]).size).toBe(12);
    }
  });
});
