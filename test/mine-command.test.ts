import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { mine } from "../src/index.js";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { english, lines, randomLines, records, spanish } from "./samples.js";

const LANGUAGES = ["--from", "es", "--to", "en"];
const mined = (files: Record<string, string>, ...flags: string[]) =>
  records(["mine", ...Object.keys(files), ...LANGUAGES, ...flags], { cwd: temporaryFolder(files) });
const places = (pairs: { source: number; target: number }[]) =>
  pairs.map(({ source, target }) => [source, target]);

describe("mine", () => {
  const files = {
    "es.txt": lines([spanish[0], "", spanish[1], spanish[2], spanish[0]]),
    "en.txt": lines(["Prices rose sharply last year", english[2], " ", english[0]]),
  };

  it("pairs lines by their own numbers, and a repeated line once", () => {
    const pairs = mined(files);
    expect(places(pairs)).toEqual([
      [1, 4],
      [4, 2],
    ]);
    const [{ score }] = records(["score", spanish[0], english[0]]);
    expect(pairs[0]).toMatchObject({ score, sourceText: spanish[0], targetText: english[0] });
  });

  it("keeps every pair that reaches a plain threshold", () => {
    expect(mined(files, "--scorer", "optimal", "--threshold", "-1")).toHaveLength(4 * 3);
  });

  it("splits wrapped prose, and gives the line on which a sentence starts", () => {
    const wrapped = `${spanish.join(". ")}.`.replace(/(.{25,}?) /g, "$1\n");
    const pairs = mined({ "es.txt": wrapped, "en.txt": `${english.join(". ")}.` });
    expect(places(pairs)).toEqual([
      [1, 1],
      [2, 1],
      [3, 1],
    ]);
    expect(pairs.map(({ sourceText }) => sourceText)).toEqual(spanish.map((text) => `${text}.`));
  });

  it("splits a lone line of two sentences", () => {
    const pairs = mined({ a: `${spanish[0]}. ${spanish[1]}.`, b: lines([english[1], english[0]]) });
    expect(places(pairs)).toEqual([
      [1, 2],
      [1, 1],
    ]);
  });

  it("mines folders of documents, and names each sentence's file", () => {
    const cwd = temporaryFolder({
      "es/a.html": `<div>\n\n<p>${spanish[0]}.\n\n${spanish[1]}.</p>`,
      "es/logo.png": "x",
      "en/deep/b.md": `---\na: b\n---\n\n# ${english[1]}`,
      "en/c.srt": `1\n00:00:01,000 --> 00:00:02,000\n${english[0]}\n`,
    });
    expect(records(["mine", "es", "en"], { cwd })).toMatchObject([
      { source: 3, target: 2, sourceFile: join("es", "a.html"), targetFile: join("en", "c.srt") },
      { source: 5, target: 5, targetFile: join("en", "deep", "b.md") },
    ]);
  });

  it("writes TMX in the detected languages, with text as text", () => {
    const cwd = temporaryFolder({ "es.txt": `${spanish[1]} <b>`, "en.txt": english[1] });
    expect(clsts(["mine", "es.txt", "en.txt", "--out", "a.tmx"], { cwd }).status).toBe(0);
    const memory = readFileSync(join(cwd, "a.tmx"), "utf8");
    expect(memory).toContain('xml:lang="es"');
    expect(memory).toContain(`${spanish[1]} &lt;b&gt;`);
  });

  it("succeeds with no output when nothing is parallel", () => {
    const cwd = temporaryFolder({ "es.txt": spanish[0], "en.txt": english[1] });
    expect(clsts(["mine", "es.txt", "en.txt"], { cwd })).toMatchObject({ status: 0, stdout: "" });
  });

  it("gives the same pairs on any number of threads", () => {
    const cwd = temporaryFolder({ a: randomLines("de", 1100), b: randomLines("en", 1100) });
    const command = "mine a b --from de --to en --minimum-confidence 0 --threads".split(" ");
    expect(records([...command, "2"], { cwd })).toEqual(records([...command, "1"], { cwd }));
  });

  it.each([
    [["--out", "en.txt", "--format", "tmx"], /input/],
    [["--out", "pairs.xliff"], /would not hold XLIFF.*\.tmx/],
    [["--minimum-confidence", "2"], /from 0 to 1/],
    [["--threshold", "high"], /Give a number/],
  ])("refuses %j", (flags, message) => {
    const result = clsts(["mine", "es.txt", "en.txt", ...flags], { cwd: temporaryFolder(files) });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});

describe("the mine function", () => {
  const options = { from: "es", to: "en" };

  it("passes over a text that stands on both sides, unless copies are wanted", async () => {
    const sources = [english[0], spanish[1]];
    expect(places(await mine(sources, english, options))).toEqual([[1, 1]]);
    expect(await mine(sources, english, { ...options, copies: true })).toHaveLength(2);
  });

  it("chooses between near twins by their numbers", async () => {
    const twins = ["The house was built in 1921", "The house was built in 1912"];
    expect(places(await mine(["La casa fue construida en 1912"], twins, options))).toEqual([
      [0, 1],
    ]);
  });
});
