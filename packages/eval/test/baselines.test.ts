import { createTableEncoder, loadScorer } from "@clsts/scorers";
import { VectorTable } from "@clsts/vectors";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createClVsm, cwasa, trainIbmModel1 } from "../src/index.js";

const data = Float32Array.of(1, 0, 0, 1, 0.8, 0.6);
const table = new VectorTable(["east", "north", "between"], { rows: 3, columns: 2, data });
const text = (words: string) => createTableEncoder(table, { space: "map" }).encode([words])[0];

describe("cwasa", () => {
  it("counts a link that both of its words choose once", () => {
    // east–east (1) from both ends, north–between (0.6) from the left, east–between (0.8) from the right.
    expect(cwasa.score(text("east north"), text("east between"))).toBeCloseTo(2.4 / 3, 6);
    expect(cwasa.score(text("east"), text("east north"))).toBeCloseTo(1 / 2, 6);
  });

  it("explains a score by its links, without unknown words, and gives ties to the first word", () => {
    const links = cwasa.explain?.(text("zzz east"), text("east east")) ?? [];
    expect(links.map(({ source, target, weight }) => [source.start, target.start, weight])).toEqual(
      [
        [4, 0, 0.5],
        [4, 5, 0.5],
      ],
    );
  });

  it("gives no score when a text has no known word", () => {
    expect(cwasa.score(text("zzz"), text("east"))).toBeNull();
  });

  it("is what the package offers as a plugin", async () => {
    const plugins = [new URL("../src/index.ts", import.meta.url).href];
    expect((await loadScorer({ plugins })).name).toBe("cwasa");
  });
});

/** The textbook's loops over a dense table, in which source word 0 is the empty word. */
function naiveModel1(pairs: number[][][], size: number, iterations: number): number[][] {
  const filled = (value: number) => Array.from({ length: size }, () => Array(size).fill(value));
  let t = filled(1 / size);
  for (let round = 0; round < iterations; round++) {
    const counts = filled(0);
    for (const [source, target] of pairs) {
      for (const f of target) {
        let total = 0;
        for (const e of [0, ...source]) total += t[e][f];
        for (const e of [0, ...source]) counts[e][f] += t[e][f] / total;
      }
    }
    t = counts.map((row) => row.map((count) => count && count / row.reduce((a, b) => a + b)));
  }
  return t;
}

describe("trainIbmModel1", () => {
  const german = ["Das Haus", "das Buch"];
  const english = ["The house", "the book"];

  it("gives the probabilities of two rounds worked on paper", () => {
    // After one round, das and the empty word give the, house and book 1/2, 1/4 and 1/4, and haus
    // gives the and house 1/2 each. So haus takes 1/3 of "the" and 1/2 of "house".
    const model = trainIbmModel1(german, english, { iterations: 2 });
    expect(model.get("haus")?.get("house")).toBeCloseTo(3 / 5, 12);
    expect(model.get("das")?.get("the")).toBeCloseTo(4 / 7, 12);
    expect([...model.keys()]).toEqual(["das", "haus", "buch"]);
  });

  it("equals naive expectation maximisation, with repeated words and empty lines", () => {
    const line = fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 5 });
    const corpus = fc.array(fc.tuple(line, line), { maxLength: 8 });
    const spell = (word: number) => "_abcde"[word];
    fc.assert(
      fc.property(corpus, fc.integer({ min: 1, max: 6 }), (pairs, iterations) => {
        const side = (index: number) => pairs.map((pair) => pair[index].map(spell).join(" "));
        const model = trainIbmModel1(side(0), side(1), { iterations, minimumProbability: 0 });
        const expected = naiveModel1(pairs, 6, iterations);
        for (let e = 1; e < 6; e++) {
          for (let f = 1; f < 6; f++) {
            expect(model.get(spell(e))?.get(spell(f)) ?? 0).toBeCloseTo(expected[e][f], 10);
          }
        }
      }),
    );
  });

  it("leaves out probabilities under the minimum", () => {
    const model = trainIbmModel1(german, english, { iterations: 2, minimumProbability: 0.5 });
    expect([...(model.get("haus")?.keys() ?? [])]).toEqual(["house"]);
  });

  it("refuses unequal sides and impossible options", () => {
    expect(() => trainIbmModel1(german, ["one"])).toThrow("2 source lines but 1 target lines");
    expect(() => trainIbmModel1(german, english, { iterations: 0 })).toThrow("iterations");
    expect(() => trainIbmModel1(german, english, { minimumProbability: 2 })).toThrow("from 0 to 1");
  });
});

describe("createClVsm", () => {
  const tableOf = (rows: Record<string, Record<string, number>>) =>
    new Map(Object.entries(rows).map(([word, row]) => [word, new Map(Object.entries(row))]));
  const scorer = createClVsm({
    forward: tableOf({ el: { the: 1 }, perro: { dog: 0.5, hound: 0.5 } }),
    backward: tableOf({ the: { el: 1 }, dog: { perro: 1 } }),
  });

  it("gives the cosine of the joined vectors", () => {
    // Over el, perro | the, dog, hound: (1, 2 | 1, 1, 1) and (0, 1 | 0, 1, 0).
    expect(scorer.score(text("El perro perro"), text("dog"))).toBeCloseTo(3 / Math.sqrt(8 * 2), 12);
  });

  it("weighs words by their own language's IDF once it is prepared", () => {
    const sources = ["el perro", "el", "el"].map(text);
    const targets = ["the dog", "the dog"].map(text);
    const idf = 1 + Math.log(4 / 2);
    // (1, idf | 1, idf/2, idf/2) and (1, 1 | 1, 1, 0).
    const expected = (2 + 1.5 * idf) / Math.sqrt((2 + 1.5 * idf ** 2) * 4);
    const prepared = scorer.prepare?.(sources, targets);
    expect(prepared?.score(sources[0], targets[0])).toBeCloseTo(expected, 12);
  });

  it("matches words that the tables lack by their spelling", () => {
    expect(scorer.score(text("Zagreb"), text("zagreb"))).toBe(1);
    expect(scorer.score(text("Zagreb"), text("Split"))).toBe(0);
  });

  it("gives an empty text no score", () => {
    expect(scorer.score(text(""), text("dog"))).toBeNull();
  });
});
