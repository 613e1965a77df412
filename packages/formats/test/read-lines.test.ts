import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { type DecodeOptions, readLines } from "../src/index.js";
import { MAXIMUM_LINE_LENGTH } from "../src/read-lines.js";
import { type Content, linesOf, refusal, sourceOf } from "./sources.js";

const CLEAN = "El niño 🙂\n\nDie Straße\n";
const utf16 = (text: string) => Buffer.from(text, "utf16le");
const bytes = (text: string) => Buffer.from(text, "latin1");
const RUSSIAN_1251 = bytes("one\r\n\xd1\xee\xe1\xe0\xea\xe0 \xf1\xef\xe8\xf2\n");

async function texts(content: Content, options?: DecodeOptions): Promise<string[]> {
  return (await linesOf(sourceOf(content), options)).map(({ text }) => text);
}

test.each([
  ["UTF-8", CLEAN],
  ["UTF-8 with a BOM", `\ufeff${CLEAN}`],
  ["UTF-16LE", utf16(`\ufeff${CLEAN}`)],
  ["UTF-16BE", utf16(`\ufeff${CLEAN}`).swap16()],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["a file with no last newline", CLEAN.trimEnd()],
  ["gzip", gzipSync(CLEAN)],
  [
    "gzip in two members",
    Buffer.concat([CLEAN.slice(0, 3), CLEAN.slice(3)].map((t) => gzipSync(t))),
  ],
])("%s reads as the clean file, whose blank line keeps its number", async (_, content) => {
  const onWarning = vi.fn();
  expect(await linesOf(sourceOf(content), { onWarning })).toEqual([
    { number: 1, text: "El niño 🙂" },
    { number: 2, text: "" },
    { number: 3, text: "Die Straße" },
  ]);
  expect(onWarning).not.toHaveBeenCalled();
});

test("lines are those of a split of the whole text, wherever the chunks end", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."a ñ€🙂\r\n\u2028\ufeff"), size: "medium" });
  const encode = fc.constantFrom<(text: string) => Content>(
    (plain) => plain,
    (plain) => `\ufeff${plain}`,
    (plain) => utf16(`\ufeff${plain}`),
    (plain) => gzipSync(plain),
  );
  const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });
  const property = fc.asyncProperty(text, encode, sizes, async (rest, write, cuts) => {
    const split = `x${rest}`.replace(/(\r\n?|\n)$/, "").split(/\r\n?|\n/);
    const expected = split.map((line) => line.replace(/^\ufeff/, ""));
    const lines = await linesOf(sourceOf(write(`x${rest}`), cuts));
    expect(lines).toEqual(expected.map((line, index) => ({ number: index + 1, text: line })));
  });
  await fc.assert(property);
});

test("decomposed accents are kept, so that offsets point into the file", async () => {
  expect(await texts("nin\u0303o")).toEqual(["nin\u0303o"]);
});

test.each([0, 100_000])("Windows-1252 after %i plain lines is read only if named", async (n) => {
  const content = bytes(`${"plain\n".repeat(n)}\x93caf\xe9\x94 5 \x80\n`);
  await expect(texts(content)).rejects.toThrow(`line ${n + 1}: the bytes are not valid utf-8`);
  expect((await texts(content, { encoding: "windows-1252" })).at(-1)).toBe("“café” 5 €");
});

test("UTF-16 with no mark is read only if named", async () => {
  await expect(texts(utf16(CLEAN))).rejects.toThrow("--encoding utf-16le");
  expect(await texts(utf16(CLEAN), { encoding: "utf-16le" })).toEqual(await texts(CLEAN));
});

test.each([
  ["in.txt", ["ru-RU"], "(usually windows-1251 for Russian)"],
  ["terms_cs.csv", [], "(usually windows-1250 for Czech)"],
  ["locales/zh_TW/app.txt", [], "(usually big5 for traditional Chinese)"],
  ["in.txt", [], "windows-1252 for Western Europe"],
])("the error for %s in %j suggests %s", async (name, languages, hint) => {
  await expect(linesOf({ name, bytes: [RUSSIAN_1251] }, { languages })).rejects.toThrow(hint);
});

test.each([
  ["another script's code page", RUSSIAN_1251],
  ["damaged UTF-8", Buffer.concat([Buffer.from("niño añejo\r\n"), bytes("a\xffb\n")])],
  ["UTF-8 cut inside a character", Buffer.from("niño\nañ").subarray(0, -1)],
])("%s is refused with its line and --encoding", async (_, content) => {
  for (const size of [1, 1000]) {
    await expect(linesOf(sourceOf(content, [size]))).rejects.toEqual(
      refusal("CLSTS_INVALID_ENCODING", /^in.txt, line 2: .*--encoding/),
    );
  }
});

test("a named encoding is used, unless a byte-order mark says otherwise", async () => {
  const options = { encoding: "cp1251", onWarning: vi.fn() };
  expect(await texts(RUSSIAN_1251, options)).toEqual(["one", "Собака спит"]);
  expect(await texts("\ufeffniño", options)).toEqual(["niño"]);
  expect(options.onWarning.mock.calls).toEqual([[expect.stringContaining("marked as utf-8")]]);
});

test("an unknown encoding is named", async () => {
  await expect(texts("a", { encoding: "utf-9" })).rejects.toEqual(
    refusal("CLSTS_UNKNOWN_ENCODING", /"utf-9"/),
  );
});

test.each([
  ["CLSTS_EMPTY_FILE", /^in.txt is empty/, ""],
  ["CLSTS_EMPTY_FILE", /^in.txt is empty/, "\ufeff \r\n\n"],
  ["CLSTS_EMPTY_FILE", /^in.txt is empty/, gzipSync("")],
  ["CLSTS_INVALID_GZIP", /^in.txt .*truncated/, gzipSync(CLEAN).subarray(0, -5)],
  ["CLSTS_BINARY_FILE", /Excel workbook/, zipSync({ "xl/workbook.xml": new Uint8Array(1) })],
  ["CLSTS_BINARY_FILE", /PDF/, "%PDF-1.7"],
  ["CLSTS_BINARY_FILE", /git lfs pull/, "version https://git-lfs.github.com/spec/v1\n"],
  ["CLSTS_BINARY_FILE", /NUL byte/, "one\0two\n"],
  ["CLSTS_BINARY_FILE", /line 2001 holds a NUL/, `${"text\n".repeat(2000)}\0`],
])("what is not text gives %s and %s", async (code, message, content) => {
  await expect(texts(content)).rejects.toEqual(refusal(code, message));
});

test("a line may reach the limit, and one that never ends is refused", async () => {
  expect((await texts("a".repeat(MAXIMUM_LINE_LENGTH)))[0]).toHaveLength(MAXIMUM_LINE_LENGTH);
  function* endless() {
    yield bytes("first\n");
    for (;;) yield Buffer.alloc(1_000_000, "a");
  }
  await expect(linesOf({ name: "in.txt", bytes: endless() })).rejects.toEqual(
    refusal("CLSTS_LINE_TOO_LONG", /line 2: .*10,000,000/),
  );
});

test.each([
  ["plain", bytes("line\n".repeat(1000))],
  ["gzip", gzipSync("line\n".repeat(1000))],
])("a reader that stops early releases a %s source", async (_, chunk) => {
  const released = vi.fn();
  function* endless() {
    try {
      for (;;) yield chunk;
    } finally {
      released();
    }
  }
  for await (const _batch of readLines({ name: "in.txt", bytes: endless() })) break;
  await vi.waitFor(() => expect(released).toHaveBeenCalled());
});
