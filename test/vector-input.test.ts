import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { lines } from "./samples.js";
import { vectorFiles } from "./vector-files.js";

const cyrillic = {
  // "собака" in Windows-1251.
  "ru.vec": Buffer.from("\xf1\xee\xe1\xe0\xea\xe0 1,0 0,0\r\n", "latin1"),
  "en.vec": "\ufeffcafé 0 1\ndog 1 0\n",
};

test.each([
  ["info ru.vec", /words +1/],
  ["convert ru.vec", /собака 1 0/],
  ["translate собака --from ru.vec --to en.vec", /1\.000 +dog\n.*café/],
  ["score собака dog --from ru.vec --to en.vec --scorer greedy --format jsonl", /"score":1,/],
])("%s asks for --encoding, and leaves a file marked as UTF-8 as it is", (line, output) => {
  const cwd = temporaryFolder(cyrillic);
  const args = line.split(" ");
  expect(clsts(args, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/ru\.vec, line 1.*--encoding/),
  });
  expect(clsts([...args, "--encoding", "windows-1251"], { cwd }).stdout).toMatch(output);
});

const WORDS = ["the", "route 66", "1990", "a\u00a0", "niño", "7"];
const matrix = fileURLToPath(
  new URL("../packages/vectors/test/fixtures/formats/float32.npy", import.meta.url),
);

test.each<[string, (word: string, row: number) => string]>([
  ["spaces around its words", (word) => ` ${word} `],
  ["counts after a tab", (word) => `${word}\t12`],
  ["counts after a space", (word) => `${word} 12`],
  ["counts after a comma", (word) => `${word},12`],
  ["row numbers", (word, row) => `${row}\t${word}`],
])("a word list with %s names a matrix's rows", (_, spell) => {
  const cwd = temporaryFolder({ "words.txt": lines(WORDS.map(spell)) });
  const { stdout, stderr } = clsts(["convert", matrix, "--words", "words.txt"], { cwd });
  const written = stdout.split("\n").slice(1, -1);
  expect(written.map((line) => line.split(" ")[0])).toEqual(WORDS.toSpliced(1, 1));
  expect(stderr).toContain('"route 66"');
});

const fit = "map a.vec b.vec --dictionary ab.tsv --no-header --out ab.mapping".split(" ");

test("a gzipped mapping is read", () => {
  const cwd = temporaryFolder(vectorFiles);
  clsts(fit, { cwd });
  writeFileSync(join(cwd, "ab.gz"), gzipSync(readFileSync(join(cwd, "ab.mapping"))));
  const args = "translate a150 --from a.vec --to b.vec --mapping ab.gz --top 1".split(" ");
  expect(clsts(args, { cwd }).stdout).toContain("b150");
});

test("--seed decides what is random in a fit, and is 1 by default", () => {
  const cwd = temporaryFolder(vectorFiles);
  const [usual, first, second] = [[], ["--seed", "1"], ["--seed", "2"]].map((seed) => {
    clsts([...fit, "--method", "adam", ...seed], { cwd });
    return readFileSync(join(cwd, "ab.mapping"));
  });
  expect(first).toEqual(usual);
  expect(second).not.toEqual(usual);
});
