import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { packUrl } from "@clsts/lang-de";
import { parsePack } from "@clsts/vectors";
import { expect, test } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";

const TEXT = "2 2\nniño 0.5 -1.5\ncat 2.5 0.25\n";

const fixture = (name: string) =>
  fileURLToPath(new URL(`../packages/vectors/test/fixtures/${name}`, import.meta.url));

test("vectors come back unchanged from gzipped binary", () => {
  const cwd = temporaryFolder({ "a.vec": TEXT });
  expect(clsts(["convert", "a.vec", "--out", "a.bin.gz"], { cwd }).status).toBe(0);
  const binary = gunzipSync(readFileSync(join(cwd, "a.bin.gz")));
  expect(binary.readFloatLE(Buffer.byteLength("2 2\nniño "))).toBe(0.5);
  expect(clsts(["convert", "a.bin.gz"], { cwd })).toMatchObject({ stdout: TEXT, stderr: "" });
});

test("GloVe on standard input gains a header, and a word with a space is reported", () => {
  const input = "new york 0.5 1.5\ncat 2.5 0.25\ndog 1.5 0.5\n";
  const { stdout, stderr } = clsts(["convert", "-", "--limit", "2"], { input });
  expect(stdout).toBe("1 2\ncat 2.5 0.25\n");
  expect(stderr).toMatch(/Left out: 1.*"new york"/);
});

test("a matrix takes its words from a list with counts and CRLF", () => {
  const cwd = temporaryFolder({ "words.txt": "a\t9\r\nb\t8\r\nc\t7\r\n\r\n" });
  const args = ["convert", fixture("spacy/vocab/vectors"), "--words", "words.txt"];
  expect(clsts(args, { cwd }).stdout).toBe("3 2\na 0 1\nb 2 3\nc 4 5\n");
});

test("a spaCy folder is converted", () => {
  const { stdout } = clsts(["convert", fixture("spacy"), "--limit", "2"]);
  expect(stdout).toBe("2 2\ncoffee 0 1\nnumber 4 5\n");
});

test("vectors become a pack in another pack's space, which info describes", () => {
  const cwd = temporaryFolder({ "a.vec": "2 3\nuno 1 0 0\ndue 0 1 0\n" });
  const flags = ["--language", "it", "--space", fixture("version-1.pack"), "--licence", "MIT"];
  expect(clsts(["convert", "a.vec", ...flags, "--out", "a.pack"], { cwd }).status).toBe(0);
  expect(JSON.parse(clsts(["info", "a.pack", "--format", "jsonl"], { cwd }).stdout)).toMatchObject({
    language: "it",
    words: 2,
    dimensions: 3,
    space: "test",
    sources: [{ name: "a.vec", licence: "MIT" }],
  });
});

test.each([
  ["convert a.vec --out a.vec", /a\.vec/],
  ["convert a.vec --out out.csv", /gives no vector format/],
  ["convert a.vec --out out.pack", /needs --language/],
  ["convert a.vec --out out.pack --language it --space en", /has 2 dimensions/],
  ["convert a.vec --out out.vec --language it", /are for packs/],
  ["convert half.vec --out out.vec", /line 4/],
  ["info absent.vec", /no such file/],
  ["info half.vec --out absent/out.txt", /Cannot write/],
])("%s is refused, and writes nothing", (line, message) => {
  const cwd = temporaryFolder({ "a.vec": TEXT, "half.vec": `${TEXT}dog 0.5` });
  const { status, stdout, stderr } = clsts(line.split(" "), { cwd });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(readdirSync(cwd).sort()).toEqual(["a.vec", "half.vec"]);
  expect(readFileSync(join(cwd, "a.vec"), "utf8")).toBe(TEXT);
});

test("info counts the usable words, and warns of a header that disagrees", () => {
  const { status, stdout, stderr } = clsts(["info", "-"], { input: TEXT.replace("2", "3") });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^words +2\ndimensions +2\n$/);
  expect(stderr).toContain("has 2 rows, but its header says 3");
});

test("info leaves a pack's columns empty for a vector file", () => {
  const { stdout } = clsts(["info", fixture("formats/fasttext.bin"), "--format", "tsv"]);
  expect(stdout).toBe(
    "language\twords\tdimensions\tbits\tspace\tversion\tchecksum\tlicence\n\t6\t4\t\t\t\t\t\n",
  );
});

test("a pack that is made smaller keeps its words' weights", () => {
  const out = join(temporaryFolder({}), "small.pack");
  const flags = ["--language", "de", "--space", "de", "--maximum-size", "0.05", "--out", out];
  expect(clsts(["convert", "de", ...flags]).status).toBe(0);
  const [small, whole] = [out, packUrl].map((file) => parsePack(readFileSync(file)));
  const weights = (pack) => Array.from({ length: small.size }, (_, row) => pack.weightAt(row));
  expect(weights(small)).toEqual(weights(whole));
  expect(small.weightAt(0)).toBeGreaterThan(0);
});

test("a pack that loses its n-grams says so", () => {
  const pack = fixture("version-2.pack");
  const flags = ["--language", "it", "--space", pack, "--out", "a.pack"];
  const { status, stderr } = clsts(["convert", pack, ...flags], { cwd: temporaryFolder({}) });
  expect(stderr).toMatch(/The n-grams of .+ are not copied/);
  expect(status).toBe(0);
});
