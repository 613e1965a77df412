import { describe, expect, it } from "vitest";
import { withLinks } from "../src/differences/linked-pair.js";
import { optimal, weighted } from "../src/index.js";
import { closestAnySize } from "../src/pairing/closest.js";
import { pairArena } from "../src/pairing/pair-arena.js";

let seed = 1;
const below = (limit: number) => {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % limit;
};

/** Ids collide, and some words have no id or no vector. The rarer ones are often spelled alike. */
function vocabulary(size: number, dimensions: number) {
  return Array.from({ length: size }, (_, at) => {
    const values = Float32Array.from({ length: dimensions }, () => below(201) - 100.5);
    const length = Math.hypot(...values);
    const vector = at % 7 === 6 ? null : values.map((value) => value / length);
    const form = Array.from({ length: 3 + below(9) }, () => "abc"[below(3)]).join("");
    const id = at % 5 === 0 ? undefined : below(300);
    return { form, vector, norm: 1, known: !!vector, weight: 1 + below(9), id, rank: below(600) };
  });
}

const textOf = (words) => ({ tokens: [], words });
const draw = (words, count: number) =>
  textOf(Array.from({ length: count }, () => words[below(words.length)]));

function expectPlainSimilarities(source, target) {
  const linked = withLinks(source, target, ({ similarities }) => similarities.data.slice());
  expect(linked.join()).toBe(weighted.similarities(source, target).data.join());
}

describe("a linked pair has the similarities of weighted, to the bit", () => {
  it("at any length, as dimensions change and another scorer shares the arena", () => {
    const vocabularies = [6, 16, 600].map((dimensions) => vocabulary(200, dimensions));
    for (const length of [0, 1, 2, 5, 19, 128, 129]) {
      for (const words of [...vocabularies, ...vocabularies.toReversed()]) {
        optimal.score(draw(words, 9), draw(words, 9));
        expectPlainSimilarities(draw(words, length), draw(words, 1 + below(20)));
      }
    }
  });

  it("after so many words that the tables have started over", () => {
    const words = vocabulary(128, 4);
    const pair = [draw(words, 12), draw(words, 12)] as const;
    for (let round = 0; round < 600; round++) {
      const source = textOf(words.map((word) => ({ ...word, rank: 0 })));
      withLinks(source, textOf([words[0]]), () => 0);
      if (round % 20 === 0) expectPlainSimilarities(...pair);
    }
  });
});

it.each([1, 3, 4, 17, 128])("the closest words of %i rows are those of a plain search", (rows) => {
  const columns = 1 + below(128);
  const data = Float32Array.from({ length: rows * columns }, () => below(200) / 100 - 1);
  const { ofRows, ofColumns } = pairArena().closest({ rows, columns, data });
  expect({ ofRows: ofRows.slice(0, rows), ofColumns: ofColumns.slice(0, columns) }).toEqual(
    closestAnySize({ rows, columns, data }),
  );
});
