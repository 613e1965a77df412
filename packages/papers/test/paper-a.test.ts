import { VectorTable } from "@clsts/vectors";
import { describe, expect, it } from "vitest";
import { holdOut, onePairPerWord } from "../src/paper-a/pipeline.js";

describe("holdOut", () => {
  it("takes 200 of the 3,700 first words, with all their translations, and drops phrases", () => {
    const entries = Array.from({ length: 10_000 }, (_, line) => ({
      source: String(Math.floor(line / 2)),
      target: `t${line}`,
    }));
    const { train, test } = holdOut([{ source: "a phrase", target: "t" }, ...entries]);
    const words = new Set(test.map(({ source }) => source));
    expect([words.size, test.length, train.length]).toEqual([200, 400, 9600]);
    expect(Math.max(...[...words].map(Number))).toBeLessThan(3700);
    expect(train.filter(({ source }) => words.has(source))).toEqual([]);
  });
});

describe("onePairPerWord", () => {
  it("keeps the commonest translation of each known word", () => {
    const tableOf = (words: string[]) =>
      new VectorTable(words, { rows: 2, columns: 1, data: Float32Array.of(1, 2) });
    const entries = [
      { source: "perro", target: "hound" },
      { source: "perro", target: "dog" },
      { source: "gato", target: "cat" },
    ];
    expect(onePairPerWord(tableOf(["gato", "perro"]), tableOf(["dog", "hound"]), entries)).toEqual([
      { source: 1, target: 0 },
    ]);
  });
});
