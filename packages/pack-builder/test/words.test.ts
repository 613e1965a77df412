import { gzipSync } from "node:zlib";
import { VectorTable } from "@clsts/vectors";
import { encode } from "@msgpack/msgpack";
import { expect, it } from "vitest";
import { rankWords } from "../src/frequencies.js";
import { inflectionPairs } from "../src/inflections.js";
import { selectVocabulary } from "../src/vocabulary.js";
import { phraseWordPairs } from "../src/word-pairs.js";

function plane(words: string[], data: number[]): VectorTable {
  return new VectorTable(words, { rows: words.length, columns: 2, data: Float32Array.from(data) });
}

it("ranks tokens by their total frequency, without numbers", () => {
  const list = gzipSync(encode([{ format: "cB" }, ["the", "00"], ["do", "don't"], ["7"]]));
  expect(rankWords(list)).toEqual(["do", "the", "n't"]);
});

it("keeps the most frequent known words, each with its first spelling's vector", () => {
  const model = plane(["Haus", "und", "haus", "selten"], [2, 0, -3, 0, 0, 1, 1, 1]);
  const { words, vectors } = selectVocabulary(model, ["und", "fehlt", "haus", "selten"], 2);
  expect(words).toEqual(["und", "haus"]);
  expect([...vectors.data]).toEqual([-1, 0, 1, 0]);
});

it("links the words of a phrase that are each other's closest", () => {
  const source = plane(["casa", "roja", "la"], [1, 0, 0, 1, 0.8, 0.6]);
  const target = plane(["red", "house"], [0, 1, 1, 0]);
  const pairs = phraseWordPairs(
    [
      [
        ["la", "casa", "roja"],
        ["the", "red", "house"],
      ],
    ],
    source,
    target,
  );
  expect(pairs).toEqual([
    { source: 0, target: 1 },
    { source: 1, target: 0 },
  ]);
});

it("pairs a headword with the words that differ from it only in the ending", () => {
  const pairs = inflectionPairs(["cantar", "cantó", "canal", "cantautores"], [0]);
  expect(pairs).toEqual([{ source: 1, target: 0 }]);
});
