import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";

const TMX = `<tmx version="1.4"><header srclang="en"/><body>
<tu><tuv xml:lang="en"><seg>The <ph>&lt;br/></ph>dog</seg></tuv>
<tuv xml:lang="de-DE"><seg>Der Hund</seg></tuv><tuv xml:lang="sw"><seg>Mbwa</seg></tuv></tu>
</body></tmx>`;

const PO = `msgid ""
msgstr "Language: de\\n"

msgctxt "disk"
msgid "file"
msgid_plural "files"
msgstr[0] "Datei"
msgstr[1] "Dateien"

#, fuzzy
msgid "Save"
msgstr "Sparen"

msgid "Open"
msgstr ""
`;

test("a memory becomes JSONL in the direction asked for, and the losses are counted", () => {
  const cwd = temporaryFolder({ "a.tmx": TMX });
  expect(
    clsts(["convert", "a.tmx", "--from", "de", "--to", "en", "--format", "jsonl"], { cwd }),
  ).toMatchObject({
    status: 0,
    stdout: '{"source":"Der Hund","target":"The dog"}\n',
    stderr: "warning: Left out: other languages' texts (1), inline codes (1).\n",
  });
});

test("a language needs no pack, and the input may be standard input", () => {
  const { stdout } = clsts(["convert", "-", "--to", "sw", "--format", "csv"], { input: TMX });
  expect(stdout).toBe("source,target\nThe dog,Mbwa\n");
});

test("contexts, plurals, drafts and blanks of a PO file survive XLIFF", () => {
  const cwd = temporaryFolder({ "de.po": PO });
  expect(clsts(["convert", "de.po", "--from", "en", "--out", "de.xlf"], { cwd }).stderr).toBe("");
  const { stdout } = clsts(["convert", "de.xlf", "--format", "po"], { cwd });
  expect(stdout.replace(/^#\. id.*\n/gm, "")).toContain(PO.slice(PO.indexOf("msgctxt")));
});

test("drafts and blanks stay out of a table", () => {
  const cwd = temporaryFolder({ "de.po": PO });
  const { stderr } = clsts(["convert", "de.po", "--out", "de.tsv"], { cwd });
  expect(stderr).toMatch(/fuzzy units \(1\), untranslated units \(1\)/);
  expect(readFileSync(join(cwd, "de.tsv"), "utf8")).toBe(
    "source\ttarget\tcontext\nfile\tDatei\tdisk\nfiles\tDateien\tdisk\n",
  );
});

test.each([
  [["a.tmx", "--out", "b.po"], /en, de-DE, sw/],
  [["de.po", "--out", "b.po", "--format", "tmx"], /Give --from\./],
  [["de.po", "--out", "b.po", "--limit", "3"], /for vectors only/],
  [["de.po", "--out", "b.doc"], /gives no format/],
  [["de.po", "--out", "de.po"], /de\.po/],
])("convert %j is refused and writes nothing", (args, message) => {
  const cwd = temporaryFolder({ "a.tmx": TMX, "de.po": PO });
  expect(clsts(["convert", ...args], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect([existsSync(join(cwd, "b.po")), readFileSync(join(cwd, "de.po"), "utf8")]).toEqual([
    false,
    PO,
  ]);
});

test("score gives a memory's unit the score of its two texts", () => {
  const cwd = temporaryFolder({ "a.tmx": TMX });
  const score = (...args: string[]) =>
    JSON.parse(
      clsts(["score", ...args, "--from", "de", "--to", "en", "--format", "jsonl"], { cwd }).stdout,
    );
  expect(score("--pairs", "a.tmx")).toMatchObject({
    line: 2,
    score: score("Der Hund", "The dog").score,
  });
});

test("translations on standard input that were taken for vectors get the way out", () => {
  const { status, stderr } = clsts(["convert", "-"], { input: PO });
  expect([status, stderr]).toEqual([2, expect.stringContaining("--format jsonl")]);
});

test("Trados's extension is known, and .gz compresses", () => {
  const cwd = temporaryFolder({
    "a.sdlxliff":
      "<xliff><file><trans-unit><source>dog</source><target>Hund</target></trans-unit></file></xliff>",
  });
  expect(clsts(["convert", "a.sdlxliff"], { cwd }).stdout).toContain('"target":"Hund"');
  clsts(["convert", "a.sdlxliff", "--out", "a.csv.gz"], { cwd });
  expect(String(gunzipSync(readFileSync(join(cwd, "a.csv.gz"))))).toBe("source,target\ndog,Hund\n");
});

test("an escape sequence goes to a pipe as it is, and to a terminal as text", () => {
  const cwd = temporaryFolder({ "terminal.cjs": "process.stdout.isTTY = true;" });
  const input = JSON.stringify({ source: "\x1b[2J", target: "b" });
  const convert = (env = {}) =>
    clsts(["convert", "-", "--format", "csv"], { cwd, input, env: { ...process.env, ...env } });
  expect(convert().stdout).toContain("\x1b[2J,b");
  expect(convert({ NODE_OPTIONS: "--require ./terminal.cjs" }).stdout).toContain("\\u001b[2J,b");
});

test("a table gets the column that only its last unit needs, from a file or a pipe", () => {
  const input = `${'{"source":"dog","target":"Hund"}\n'.repeat(20_000)}{"source":"a","target":"b","id":"z"}\n`;
  const cwd = temporaryFolder({ "a.jsonl": input });
  const table = `source,target,id\n${"dog,Hund,\n".repeat(20_000)}a,b,z\n`;
  expect(clsts(["convert", "a.jsonl", "--format", "csv"], { cwd }).stdout).toBe(table);
  expect(clsts(["convert", "-", "--format", "csv"], { input }).stdout).toBe(table);
});
