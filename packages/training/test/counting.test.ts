import { randomBits } from "@clsts/kernels/internal";
import { expect, it } from "vitest";
import { BOUNDARY, readCorpus } from "../src/corpus/corpus.js";
import { BLOCK_TOKENS } from "../src/corpus/spool.js";
import { Tally } from "../src/corpus/tally.js";
import { Cooccurrences } from "../src/glove/cooccurrences.js";
import { openFileSpool } from "../src/node/file-spool.js";
import { keepChances, noiseTable } from "../src/word2vec/sampling.js";

it("draws noise in proportion to counts to the power ¾", () => {
  const counts = [10_000, 625, 81, 16, 16, 1];
  const table = noiseTable(counts);
  const chances = counts.map(() => 0);
  for (const word of counts.keys()) {
    chances[word] += table[2 * word] / 2 ** 32 / counts.length;
    chances[table[2 * word + 1]] += (1 - table[2 * word] / 2 ** 32) / counts.length;
  }
  expect(chances).toEqual(
    [1000, 125, 27, 8, 8, 1].map((weight) => expect.closeTo(weight / 1169, 7)),
  );
});

it("thins only frequent words, and none at a sample of 0", () => {
  const chances = (sample: number) =>
    Array.from(keepChances([900, 90, 10], sample), (bits) => bits / 2 ** 32);
  expect(chances(0.009)).toEqual([0.11, 0.416, 1].map((chance) => expect.closeTo(chance, 3)));
  expect(chances(0)).toEqual([1, 1, 1].map((chance) => expect.closeTo(chance, 7)));
});

it("counts co-occurrences as a full matrix does", () => {
  const random = randomBits(1);
  const sentences = Array.from({ length: 300 }, () =>
    Array.from({ length: 9 }, () => random() % 80),
  );
  const expected = new Float64Array(80 * 80);
  for (const sentence of sentences) {
    for (const [at, word] of sentence.entries()) {
      for (const [otherAt, other] of sentence.entries()) {
        const distance = Math.abs(at - otherAt);
        if (distance > 0 && distance <= 4) expected[word * 80 + other] += 1 / distance;
      }
    }
  }
  const pairs = new Cooccurrences();
  pairs.addWindows(Int32Array.from(sentences.flatMap((words) => [...words, BOUNDARY])), 4);
  const found = new Float64Array(80 * 80);
  pairs.forEach((higher, lower, count) => {
    found[higher * 80 + lower] = count;
    found[lower * 80 + higher] = count;
  });
  expect(pairs.size).toBeGreaterThan(1024);
  expect(Float32Array.from(found)).toEqual(Float32Array.from(expected));
});

it("forgets the rarest words when there are too many", () => {
  const tally = new Tally(10);
  for (let word = 0; word < 100; word++) for (const text of ["the", `w${word}`]) tally.add(text);
  expect(tally.numbers.size).toBeLessThanOrEqual(10);
  expect(tally.counts[tally.add("the")]).toBe(101);
});

it("replays a corpus longer than a block from its file, without the rare words", async () => {
  const spool = await openFileSpool();
  const texts = ["rare b", "a b ".repeat(BLOCK_TOKENS / 2), "", "b a"];
  const corpus = await readCorpus(texts, { minimumCount: 2, maximumWords: 9 }, { spool });
  for (const _ of ["first pass", "second pass"]) {
    const blocks: number[][] = [];
    for await (const block of corpus.blocks()) blocks.push([block.length, ...block.slice(0, 7)]);
    expect(blocks).toEqual([
      [BLOCK_TOKENS - 1, 0, BOUNDARY, 1, 0, 1, 0, 1],
      [7, 0, 1, 0, BOUNDARY, 0, 1, BOUNDARY],
    ]);
  }
  expect(corpus.length).toBe(BLOCK_TOKENS + 6);
  await spool.close();
});
