import { describe, expect, it } from "vitest";
import { openBulk } from "../src/bulk/bulk.js";
import { cosineSimilarities, optimal, weighted } from "../src/index.js";
import { closestAnySize } from "../src/pairing/closest.js";
import { link } from "../src/pairing/linked-pair.js";
import { pairArena } from "../src/pairing/pair-arena.js";
import { trigramSimilarity, trigramsOf } from "../src/spelling.js";
import { wordTable } from "../src/table/word-table.js";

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
  const { columns, data } = cosineSimilarities(source, target);
  const plain = data.map((cosine, cell) => {
    const ours = trigramsOf(source.words[Math.floor(cell / columns)]);
    const theirs = trigramsOf(target.words[cell % columns]);
    const shared = ours.filter((trigram) => theirs.includes(trigram)).length;
    const likeness = trigramSimilarity(shared, ours.length, theirs.length);
    return likeness > 0 ? Math.max(likeness, cosine) : cosine;
  });
  const bulk = openBulk();
  const [byKernels, plainly, again] = [bulk, undefined, bulk].map((own) => {
    wordTable().makeRoom();
    wordTable().bulk = own;
    const { similarities, targetOf, score } = link(source, target);
    return [similarities.data.join(), targetOf.slice(0, source.words.length).join(), score];
  });
  expect(plainly[0]).toBe(plain.join());
  expect([byKernels, again]).toEqual([plainly, plainly]);
  expect(weighted.similarities(source, target).data.join()).toBe(plain.join());
}

describe("a linked pair has the higher of cosine and shared trigrams, to the bit", () => {
  it("for a common word with no vector, which comes back beside vectors of another length", () => {
    const [narrow, wide] = [vocabulary(7, 4).reverse(), vocabulary(6, 12)];
    const [blank] = narrow;
    for (const words of [narrow, wide]) {
      for (let use = 0; use < 10; use++) expectPlainSimilarities(textOf(words), textOf(words));
    }
    expectPlainSimilarities(textOf([blank, ...wide]), textOf([...wide, blank]));
  });

  it("at any length, as dimensions change and another scorer shares the arena", () => {
    const vocabularies = [6, 16, 600].map((dimensions) => vocabulary(200, dimensions));
    for (const length of [0, 1, 2, 5, 19, 128, 129]) {
      for (const words of [...vocabularies, ...vocabularies.toReversed()]) {
        optimal.score(draw(words, 9), draw(words, 9));
        expectPlainSimilarities(draw(words, length), draw(words, 1 + below(20)));
      }
    }
  });

  it("for words that keep coming, of which there are more than have their products kept", () => {
    const words = vocabulary(1200, 8);
    for (let round = 0; round < 600; round++) {
      const length = 1 + below(round % 9 ? 60 : 4);
      expectPlainSimilarities(draw(words, 1 + below(60)), draw(words, length));
    }
  });

  it("for texts that are raised a band of rows at a time", () => {
    const words = vocabulary(200, 8);
    expectPlainSimilarities(draw(words, 150), draw(words, 260));
  });

  it("after so many words that the table has started over", () => {
    const words = vocabulary(128, 4);
    const pair = [draw(words, 12), draw(words, 12)] as const;
    for (let round = 0; round < 600; round++) {
      const source = textOf(words.map((word) => ({ ...word, rank: 0 })));
      link(source, textOf([words[0]]));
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
