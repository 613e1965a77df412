import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { decodeVectors } from "../../src/index.js";
import { refusal } from "../refusal.js";
import { expected, fixture, read, wordsOf } from "./samples.js";

const ROWS = "niño 0.5 -1.5\ncat 2.5 0.25\n";
const TEXT = `2 2\n${ROWS}`;
const ENTRIES = [
  ["niño", [0.5, -1.5]],
  ["cat", [2.5, 0.25]],
];
const words = wordsOf(expected.known);

const invalid = (message: RegExp) => refusal("CLSTS_INVALID_VECTORS", message);
const latin1 = (text: string) => Buffer.from(text, "latin1");
const floats = (...values: number[]) => Buffer.from(Float32Array.from(values).buffer);
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");

/** The fastText model with `bytes` written over it from `offset`. */
function changedModel(offset: number, bytes: number[]): Buffer {
  const model = fixture("fasttext.bin");
  model.set(bytes, offset);
  return model;
}

test.each([
  "a\u00a0b",
  "\u00a0",
  "1\u2009000",
  "\u3000a",
  ". . .",
  "at home",
  "route 66",
  '"',
  "\u0085",
])("the word %j is kept whole, with a header or without", async (word) => {
  for (const header of ["", "3 2\n"]) {
    const { entries } = await read(`${header}${word} 1.5 3.5\n${ROWS}`);
    expect(entries).toEqual([[word, [1.5, 3.5]], ...ENTRIES]);
  }
});

test.each([
  ["trailing spaces", TEXT.replaceAll("\n", " \n")],
  ["CRLF", TEXT.replaceAll("\n", "\r\n")],
  ["CR", TEXT.replaceAll("\n", "\r")],
  ["tabs", TEXT.replaceAll(" ", "\t")],
  ["blank lines", `\n${TEXT.replaceAll("\n", "\n\n")}`],
  ["no header", ROWS],
  ["no last line end", TEXT.trimEnd()],
  ["other spellings of numbers", "niño .5 -15E-1\ncat +2.5 0.025e+1\n"],
  ["a BOM", `\ufeff${TEXT}`],
  ["a BOM and no header", `\ufeff${ROWS}`],
  ["UTF-16LE", utf16(TEXT)],
  ["UTF-16BE", utf16(TEXT).swap16()],
  ["indented lines", " niño  0.5 -1.5\n  cat \t2.5 0.25\n"],
  ["every word in quotes", '"niño" 0.5 -1.5\n"cat" 2.5 0.25\n'],
  ["decimal commas", TEXT.replaceAll(".", ",")],
  ["a spreadsheet's tabs, commas and exponents", "niño\t5,00E-01\t-1,5\r\ncat\t2,5\t0,25\r\n"],
])("text with %s is read", async (_, content) => {
  expect(await read(content)).toMatchObject({ entries: ENTRIES, warnings: [] });
});

test.each([
  ["windows-1252", latin1(TEXT)],
  ["windows-1252", latin1(ROWS)],
  ["utf-16le", utf16(TEXT).subarray(2)],
  ["utf-16be", utf16(ROWS).subarray(2).swap16()],
])("%s with no mark is read only if it is named", async (encoding, content) => {
  await expect(read(content)).rejects.toThrow(/--encoding/);
  expect(await read(content, { encoding })).toMatchObject({ entries: ENTRIES, warnings: [] });
});

test("a last letter in Windows-1252 does not pass for a cut one", async () => {
  await expect(read(latin1("cat 1 2\ncaf\xe9 1 1\n"))).rejects.toEqual(
    refusal("CLSTS_INVALID_ENCODING", /line 2.*--encoding/),
  );
});

test("a cut word does not change the encoding of UTF-8 text", async () => {
  const content = Buffer.concat([Buffer.from(ROWS), latin1("caf\xc3 1 1\n")]);
  const warnings = [expect.stringContaining("1 row whose word is cut")];
  expect(await read(content)).toMatchObject({ entries: ENTRIES, warnings });
});

test("a replacement character that was written as such is a word", async () => {
  expect(await read("\ufffd 1 2\n")).toMatchObject({ entries: [["\ufffd", [1, 2]]], warnings: [] });
});

test.each(["\t0\t1\t2\t3\t4", "word\t1\t2\t3\t4\t5"])(
  "the column numbers %j are no vector",
  async (header) => {
    const { entries } = await read(`${header}\nword\t5\t4\t3\t2\t0.5\n`);
    expect(entries).toEqual([["word", [5, 4, 3, 2, 0.5]]]);
  },
);

test("quotes are part of a word unless every word has them", async () => {
  expect((await read(`${ROWS}"a" 1 2\n`)).table.words.at(-1)).toBe('"a"');
  expect((await read('"a""" 1 2\n"b\\"" 1 2\n')).table.words).toEqual(['a"', 'b"']);
});

test("a first vector that only counts up is kept", async () => {
  expect((await read("a 1 2 3 4\nb 5 6 7 8\n")).table.words).toEqual(["a", "b"]);
});

test.each(["word2vec.vec", "word2vec.bin"])("a wrong count in %s warns with both", async (name) => {
  const { entries, warnings } = await read(fixture(name).fill("7", 0, 1));
  expect(entries).toEqual(expected.known);
  expect(warnings).toEqual([expect.stringContaining("has 6 rows, but its header says 7")]);
});

test.each([
  ["half a row", `3 2\n${ROWS}dog 0.5`, /line 4, has 1 numbers? where 2/],
  ["a surplus value", `${TEXT}dog 0.5 1.5 2.5\n`, /line 4, has 3 numbers where 2/],
  ["commas beside points", "1 2\ndog 1,500 1.5\n", /line 2, has "1,500" where a number/],
  ["pandas' CSV", ",0,1,2\ndog,0.5,-1.5,2.5\n", /commas or semicolons between/],
  ["a spreadsheet's CSV", "dog;0,5;-1,5;2,5\r\n", /commas or semicolons between/],
  ["a zip", "PK\x03\x04\x14\0\0\0", /zip archive/],
  ["a pickle", latin1("\x80\x04\x95\x10\0\0"), /pickle/],
  ["an LFS pointer", "version https://git-lfs.github.com/spec/v1\noid sha256:a\nsize 12\n", /LFS/],
  ["a web page", "<!DOCTYPE html>\n<html></html>\n", /HTML page/],
  ["nothing", "", /is empty/],
  ["numbers alone", "0.5 1.5 2.5\n0.25 1.5 2.5\n", /no words/],
  ["numbers alone, with commas", "0,5 1,5 2,5\n0,25 1,5 2,5\n", /no words/],
  ["floret's binary layout", fixture("floret.bin"), /Use its .vec or .floret file/],
  ["too long fastText n-grams", changedModel(48, [0, 0, 1]), /n-grams of 65536 characters/],
  ["too long floret n-grams", "1 2 2 65536 2 1 < >\n0 1 1\n", /n-grams of 65536 characters/],
  ["too many rows", `99999999999 2\n${ROWS}`, /claims 99999999999 rows/],
  ["too many values", "15000000 16000\n", /claims 15000000 rows/],
  ["too many dimensions", "1 99999999999\n", /claims 99999999999 dimensions/],
  ["too many floret rows", "99999999999 4 2 4 2 1 < >\n", /claims 99999999999 rows/],
  ["too many fastText words", changedModel(64, [0, 0, 0, 1, 0, 0, 0, 1]), /claims 16777216 rows/],
  ["too long a line", `${TEXT}${"a".repeat(2 ** 20 + 1)}`, /line 4, is longer than/],
  ["a matrix and no word list", fixture("float32.npy"), /6 rows, but it stores no words/],
])("a file with %s is refused", async (_, content, message) => {
  await expect(read(content)).rejects.toEqual(invalid(message));
});

test.each(["word2vec.bin", "fasttext.bin", "fasttext-old.bin", "float32.npy", "fortran.npy"])(
  "a cut %s is refused",
  async (name) => {
    const bytes = fixture(name);
    const cut = bytes.subarray(0, Math.floor(bytes.length * 0.75));
    await expect(read(cut, { words })).rejects.toEqual(invalid(/is truncated/));
  },
);

test("a cut gzip file is refused", async () => {
  const cut = gzipSync(TEXT).subarray(0, -10);
  await expect(read(cut)).rejects.toEqual(refusal("CLSTS_INVALID_GZIP", /truncated/));
});

test("a word list of the wrong length is refused with both counts", async () => {
  const reading = read(fixture("float32.npy"), { words: words.slice(1) });
  await expect(reading).rejects.toEqual(invalid(/6 rows, but the word list has 5/));
});

const DICTIONARY_END = 92 + Buffer.byteLength(words.join("")) + 10 * words.length;

test.each([
  ["pruned", changedModel(84, [9, 0, 0, 0, 0, 0, 0, 0])],
  ["whole", changedModel(DICTIONARY_END, [1])],
])("a quantised model with a %s dictionary is refused as .ftz", async (_, model) => {
  await expect(read(model)).rejects.toEqual(refusal("CLSTS_UNSUPPORTED_VECTORS", /\.ftz/));
});

test("binary words cut in mid-character are skipped and counted", async () => {
  const rows = ["a\xc3 ", "cat ", "\xe7\x8a "].flatMap((word) => [latin1(word), floats(1, 2)]);
  expect(await read(Buffer.concat([latin1("3 2\n"), ...rows]))).toMatchObject({
    entries: [["cat", [1, 2]]],
    warnings: [expect.stringMatching(/2 rows whose word is cut in mid-character.*row 1/)],
  });
});

test("rows that repeat a word or are not finite are left out and counted", async () => {
  expect(await read(`${ROWS}a nan 1\nb 1 -inf\nc 1e39 1\ncat 1 1\nzero 0 0\n`)).toMatchObject({
    entries: [...ENTRIES, ["zero", [0, 0]]],
    warnings: [
      expect.stringMatching(/3 rows with a value that is not finite.*"a"/),
      expect.stringMatching(/1 row whose word came earlier.*"cat"/),
    ],
  });
});

test("a limit stops and closes a stream that is too long to hold", async () => {
  let isClosed = false;
  async function* endless() {
    try {
      yield Buffer.from("99999999999 100\n");
      for (let row = 0; ; row++) yield Buffer.from(`w${row}${" 0.5".repeat(100)}\n`);
    } finally {
      isClosed = true;
    }
  }
  const options = { limit: 2, filter: (word: string) => word.endsWith("999") };
  const table = await decodeVectors({ name: "endless", bytes: endless() }, options);
  expect(table.words).toEqual(["w999", "w1999"]);
  expect(isClosed).toBe(true);
});

test("an aborted read stops", async () => {
  await expect(read(TEXT, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
});
