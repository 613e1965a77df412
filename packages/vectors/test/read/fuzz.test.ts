import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../../test/folder.js";
import { fuzz } from "../../../../test/fuzz.js";
import type { VectorTable } from "../../src/index.js";
import { readVectors } from "../../src/node/index.js";
import { expected, fixture, read, wordsOf } from "./samples.js";

const words = wordsOf(expected.known);

function expectSound(table: VectorTable): void {
  const guess = table.guess?.("niños".repeat(200)) ?? [];
  expect(new Set(table.words).size).toBe(table.vectors.rows);
  expect([...table.vectors.data, ...guess].every(Number.isFinite)).toBe(true);
}

test.each([
  "word2vec.vec",
  "word2vec.bin",
  "glove.txt",
  "fasttext.bin",
  "fasttext-old.bin",
  "classifier.bin",
  "table.floret",
  "float16.npy",
  "float32.npy",
  "fortran.npy",
])("a damaged %s is refused or gives a sound table", async (name) => {
  await fuzz(fixture(name), async (bytes) => (await read(bytes, { words })).table, expectSound);
});

test.each(["word2vec.vec", "fasttext.bin"])(
  "a damaged gzip of %s is refused or read as it was",
  async (name) => {
    const whole = await read(fixture(name));
    await fuzz(gzipSync(fixture(name)), read, ({ entries }) => {
      expect(entries).toEqual(whole.entries);
    });
  },
);

const FLORET = {
  "vectors.cfg": `{"mode":"floret","minn":2,"maxn":4,"hash_count":2,"hash_seed":7,"bow":"<","eow":">"}`,
  vectors: fixture("fortran.npy"),
};

test.each([
  ["key2row", "words", {}],
  ["strings.json", "words", {}],
  ["vectors", "words", {}],
  ["vectors.cfg", "n-grams", FLORET],
  ["vectors", "n-grams", FLORET],
])(
  "a damaged %s in a spaCy model of %s is refused or gives a sound table",
  async (name, _, files) => {
    const folder = temporaryFolder(files);
    const model = new URL("../fixtures/spacy/vocab", import.meta.url);
    cpSync(model, folder, { recursive: true, force: false });
    const path = join(folder, name);
    function open(bytes: Uint8Array): Promise<VectorTable> {
      writeFileSync(path, bytes);
      return readVectors(folder, { words });
    }
    await fuzz(readFileSync(path), open, expectSound);
  },
);
