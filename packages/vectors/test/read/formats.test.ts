import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { VectorTable, writePack, writeWord2vecBinary, writeWord2vecText } from "../../src/index.js";
import { refusal } from "../refusal.js";
import { type Entry, entriesOf, expected, fixture, read, wordsOf } from "./samples.js";

const { known, unknown, floret } = expected;
const words = wordsOf(known);

const near = (entries: Entry[], digits: number) =>
  entries.map(([word, vector]) => [word, vector.map((value) => expect.closeTo(value, digits))]);
const guesses = (table: VectorTable, entries: Entry[]) =>
  entries.map(([word]) => [word, [...(table.guess?.(word) ?? [])]]);

const FILES = [
  { name: "word2vec.vec", entries: known },
  { name: "word2vec.bin", entries: known },
  { name: "glove.txt", entries: known },
  { name: "fasttext.bin", entries: near(known, 7) },
  { name: "fasttext-old.bin", entries: near(known, 7) },
  { name: "float16.npy", entries: near(known, 4), words },
  { name: "float32.npy", entries: known, words },
  { name: "float64.npy", entries: known, words },
  { name: "fortran.npy", entries: known, words },
  { name: "table.floret", entries: near(floret, 5), words: wordsOf(floret) },
];

test.each(FILES)("$name gives its maker's values, gzipped or not", async (file) => {
  for (const bytes of [fixture(file.name), gzipSync(fixture(file.name))]) {
    const { entries, warnings } = await read(bytes, { words: file.words });
    expect(entries).toEqual(file.entries);
    expect(warnings).toEqual([]);
  }
});

test.each(FILES)("the limit counts the words of $name that pass the filter", async (file) => {
  const first = (file.words ?? words)[0];
  const options = { words: file.words, limit: 2, filter: (word: string) => word !== first };
  const { entries, warnings } = await read(fixture(file.name), options);
  expect(entries).toEqual(file.entries.slice(1, 3));
  expect(warnings).toEqual([]);
});

test.each(["fasttext.bin", "fasttext-old.bin"])("%s guesses as gensim does", async (name) => {
  const { table } = await read(fixture(name), { limit: 1 });
  expect(guesses(table, unknown)).toEqual(near(unknown, 7));
});

const classifiers: { name: string; known: Entry[]; unknown: Entry[] }[] = JSON.parse(
  fixture("classifiers.json").toString(),
);

test.each(classifiers)("$name gives fastText's own values, and no labels", async (model) => {
  const { table, entries } = await read(fixture(model.name));
  // The end of a line has gensim's value, which differs from fastText's.
  const isWord = ([word]) => word !== "</s>";
  expect(table.words).toEqual(wordsOf(model.known));
  expect(entries.filter(isWord)).toEqual(near(model.known.filter(isWord), 7));
  const guess = table.guess?.("niños") ?? new Float32Array(4);
  expect([["niños", [...guess]]]).toEqual(near(model.unknown, 7));
});

test("a classifier of version 11 has no n-grams, whatever its settings say", async () => {
  const { table } = await read(fixture("classifier.bin").fill(11, 4, 5));
  expect(table.words).toEqual(wordsOf(classifiers[0].known));
  expect(table.guess).toBeUndefined();
});

test("floret without a word list warns, and still guesses as floret does", async () => {
  const { table, warnings } = await read(fixture("table.floret"));
  expect(warnings).toEqual([expect.stringContaining("stores no words")]);
  expect(guesses(table, floret)).toEqual(near(floret, 5));
});

test("a pack guesses from its n-grams, whatever the word's case", async () => {
  const row = (word: string, ...data: number[]) =>
    new VectorTable([word], { rows: 1, columns: 2, data: Float32Array.from(data) });
  const about = { language: "xh", space: "toy", licence: "CC0-1.0", sources: [] };
  const ngrams = { shortest: 3, longest: 3, table: row("<in", 3, 4) };
  const { table } = await read(writePack(row("ke", 0, 1), { ...about, ngrams }));
  expect(guesses(table, [["Inja", []]])).toEqual(near([["Inja", [0.6, 0.8]]], 1));
  expect(table.guess?.("dog")).toBeNull();
  expect((await read(writePack(row("ke", 0, 1), about))).table.guess).toBeUndefined();
});

test("the size of the chunks never changes the result", async () => {
  const files = fc.constantFrom(...FILES);
  const sizes = fc.integer({ min: 1, max: 200 });
  await fc.assert(
    fc.asyncProperty(files, sizes, fc.boolean(), async (file, chunkBytes, isGzip) => {
      const bytes = isGzip ? gzipSync(fixture(file.name)) : fixture(file.name);
      expect((await read(bytes, { words: file.words, chunkBytes })).entries).toEqual(file.entries);
    }),
  );
});

const WRITERS = [
  { format: "text", write: writeWord2vecText },
  { format: "binary", write: writeWord2vecBinary },
];

// Recognition reads 512 KiB ahead, so only a longer file is parsed across the ends of chunks.
test.each(WRITERS)("a long $format file is the same in chunks of any size", async ({ write }) => {
  const names = Array.from({ length: 1500 }, (_, row) => `ñ${row}`);
  const data = Float32Array.from({ length: 150_000 }, (_, index) => Math.sin(index));
  const source = new VectorTable(names, { rows: 1500, columns: 100, data });
  const bytes = Buffer.concat([...write(source)]);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 50, max: 3000 }), async (chunkBytes) => {
      const { table } = await read(bytes, { chunkBytes });
      expect(table.words).toEqual(names);
      expect(table.vectors.data.every((value, index) => value === data[index])).toBe(true);
    }),
    { numRuns: 4 },
  );
});

test.each(WRITERS)("what is written as $format reads back exactly", async ({ write }) => {
  const word = fc.string({ unit: "grapheme", minLength: 1 }).filter((text) => !text.includes(" "));
  // Adding zero turns -0 into the 0 that text has for it.
  const value = fc.float({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0);
  const tables = fc.integer({ min: 1, max: 5 }).chain((length) =>
    fc.uniqueArray(fc.tuple(word, fc.array(value, { minLength: length, maxLength: length })), {
      minLength: 1,
      selector: ([text]) => text,
    }),
  );
  await fc.assert(
    fc.asyncProperty(tables, async (entries) => {
      const data = Float32Array.from(entries.flatMap(([, vector]) => vector));
      const shape = { rows: entries.length, columns: entries[0][1].length };
      const table = new VectorTable(wordsOf(entries), { ...shape, data });
      expect((await read(Buffer.concat([...write(table)]))).entries).toEqual(entriesOf(table));
    }),
  );
});

test.each(WRITERS)("a word with a space is refused or skipped in $format", async ({ write }) => {
  const { table } = await read("new york 0.5 1.5\ncat 0.5 2.5\n");
  expect(() => [...write(table)]).toThrow(refusal("CLSTS_INVALID_VECTORS", /"new york"/));
  const skipped: string[] = [];
  const bytes = Buffer.concat([...write(table, { onSkip: (word) => skipped.push(word) })]);
  expect(skipped).toEqual(["new york"]);
  expect(await read(bytes)).toMatchObject({ entries: [["cat", [0.5, 2.5]]], warnings: [] });
});
