import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { bin, clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { axisPack, english, lines, records, spanish, swahili } from "./samples.js";

const rows = spanish.map((source, index) => [source, english[index]]);
const tsv = lines(rows.map((row) => row.join("\t")));
const csv = (delimiter: string) =>
  lines(rows.map((row) => row.map((cell) => `"${cell}"`).join(delimiter)));
const scoresOf = (input: string | Buffer, ...flags: string[]) =>
  records(["score", "--pairs", "-", ...flags], { input }).map(({ score }) => score);

describe("score A B", () => {
  it("detects both languages and shows the word links, with no warning", () => {
    const { stdout, stderr } = clsts(["score", spanish[0], english[0], "--explain"]);
    expect(stdout).toMatch(/^score +0\.\d{3}\nknown words +es 100%, en 100%\n/);
    expect(stdout).toMatch(/^perro +dog +\d\.\d{3} +\d+\.\d{3}$/m);
    expect(stderr).toBe("");
  });

  it("gives paper A's value for packs that are given by path", () => {
    const cwd = temporaryFolder();
    writeFileSync(join(cwd, "it.pack"), axisPack("it", ["il", "cane", "dorme"]));
    writeFileSync(join(cwd, "en.pack"), axisPack("en", ["the", "dog", "sleeps"]));
    const args = [
      "score",
      "il cane",
      "the dog sleeps",
      "--from",
      "it.pack",
      "--to",
      "en.pack",
      "--scorer",
      "optimal",
    ];
    // Two words match: 2·(2 + 3) / (2·2·3). Without the articles, one does: 1·(1 + 2) / (2·1·2).
    expect(records(args, { cwd })[0].score).toBeCloseTo(10 / 12, 3);
    expect(records([...args, "--drop-frequent", "1"], { cwd })[0].score).toBeCloseTo(3 / 4, 3);
  });

  it("counts offsets in code points", () => {
    const source = "🐕🐕 İ el perro";
    const [{ links }] = records(["score", source, "the dog", "--from", "es", "--explain"]);
    expect(links).toContainEqual(
      expect.objectContaining({ source: { text: "perro", offset: 8, length: 5 } }),
    );
  });

  it("reads a text from standard input", () => {
    expect(records(["score", "-", english[0]], { input: spanish[0] })).toEqual(
      records(["score", ...rows[0]]),
    );
  });

  it("gives no score, and says why, for a text with no known word", () => {
    const { status, stdout, stderr } = clsts(["score", "dog", "qxzqj", "--format", "jsonl"]);
    expect(JSON.parse(stdout)).toMatchObject({ line: 1, score: null, coverage: [1, 0] });
    expect(stderr).toContain("the second text has no known word");
    expect(status).toBe(0);
  });

  const oddRows = [
    ["Собака спит на диване", english[0]],
    [spanish[0], "Der Hund schläft auf dem Sofa"],
    [swahili, english[0]],
    [spanish[0], ""],
  ];
  const words = "perro dog,largo wide,polvo octopus,primo first,caldo hot".split(",");

  it.each([
    ["a few odd rows", oddRows.flatMap((row) => [...Array(20).fill(rows).flat(), row])],
    ["words that several languages have", words.map((row) => row.split(" "))],
  ])("scores a table with %s as it does when it explains them", (_, all) => {
    const input = lines(all.map((row) => row.join("\t")));
    const [plain, explained] = [[], ["--explain"]].map((flags) =>
      records(["score", "--pairs", "-", ...flags], { input }),
    );
    expect(plain).toEqual(explained.map(({ links, differences, ...rest }) => rest));
    expect(new Set(plain.map(({ languages }) => languages.join())).size).toBeGreaterThan(1);
  });

  it("reads each row of a table in its own languages, and gives one with no pack no score", () => {
    const texts = [
      "El perro duerme en el sofá",
      "Собака спит на диване",
      "Mbwa analala kwenye kochi karibu na mlango",
    ];
    const cwd = temporaryFolder({
      "pairs.tsv": texts.map((text) => `${text}\tThe dog is asleep on the couch\n`).join(""),
    });
    const { stdout, stderr } = clsts(["score", "--pairs", "pairs.tsv", "--format", "jsonl"], {
      cwd,
    });
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { languages: ["es", "en"], score: expect.closeTo(0.85, 0.5) },
      { languages: ["ru", "en"], score: expect.closeTo(0.85, 0.5) },
      { languages: [null, "en"], score: null },
    ]);
    expect(stderr).toMatch(/"Mbwa analala.*a language that has no pack/);
  });

  it("warns when the languages are given the wrong way round", () => {
    const { stderr } = clsts(["score", ...rows[1], "--from", "en", "--to", "es"]);
    expect(stderr).toContain(
      "The first text seems to be in Spanish (es), but is read as English (en).",
    );
  });
});

describe("score --pairs", () => {
  it("gives each pair the score that it has alone", () => {
    expect(scoresOf(tsv)).toEqual(rows.map((row) => records(["score", ...row])[0].score));
  });

  it("reads the table however it was saved", () => {
    const clean = scoresOf(tsv);
    const saved = {
      "a BOM and CRLF": `\ufeff${tsv.replaceAll("\n", "\r\n")}`,
      "CR and no last newline": tsv.trimEnd().replaceAll("\n", "\r"),
      "UTF-16": Buffer.from(`\ufeff${tsv}`, "utf16le"),
      "decomposed capitals": tsv.toUpperCase().normalize("NFD"),
      "soft hyphens": tsv.replace("duerme", "duer\u00adme"),
      "a lone quote": `"${tsv}`,
      gzip: gzipSync(tsv),
      commas: csv(","),
      "semicolons, a title and a header": `My pairs\nsource;target\n${csv(";")}`,
    };
    for (const [way, input] of Object.entries(saved)) expect(scoresOf(input), way).toEqual(clean);
  });

  it("chooses columns by name or by number", () => {
    const input = `n\tuno\tdos\n${lines(rows.map(([a, b], index) => `${index}\t${b}\t${a}`))}`;
    expect(scoresOf(input, "--columns", "dos,2")).toEqual(scoresOf(tsv));
  });

  it("counts blank lines, and gives an empty cell no score", () => {
    expect(records(["score", "--pairs", "-"], { input: "\nperro\tdog\n\ngato\t\n" })).toMatchObject(
      [
        { line: 2, score: expect.any(Number) },
        { line: 4, score: null },
      ],
    );
  });

  it("says how many pairs have no score, and where the first is", () => {
    const { stderr } = clsts(["score", "--pairs", "-"], { input: `${tsv}Total\t\n???\tdog\n` });
    expect(stderr).toContain("no score for 2 of 5 pairs, first on line 4");
  });

  it("keeps formulas and terminal escapes as text", () => {
    const input = "=SUM(A1) __proto__\t\x1b[2J the dog\n";
    const run = (format: string) =>
      clsts(["score", "--pairs", "-", "--format", format], { input }).stdout;
    expect(run("tsv")).toContain("\t'=SUM(A1) __proto__\t\\u001b[2J the dog\n");
    expect(run("text")).toContain("\\u001b[2J the dog");
  });

  it("takes the format from the extension of --out", () => {
    const cwd = temporaryFolder({ "pairs.tsv": tsv });
    expect(clsts(["score", "--pairs", "pairs.tsv", "--out", "out.jsonl"], { cwd }).stdout).toBe("");
    const [first] = readFileSync(join(cwd, "out.jsonl"), "utf8").split("\n");
    expect(JSON.parse(first)).toEqual(records(["score", ...rows[0]])[0]);
  });

  it("shows a plugin's prepare all the pairs, and passes it its options", () => {
    const plugin = `export default ({ times }) => ({
      name: "count",
      score: () => 0,
      prepare: (sources) => ({ name: "count", score: () => times * sources.length }),
    });`;
    const cwd = temporaryFolder({ "count.mjs": plugin, "pairs.tsv": tsv.repeat(1000) });
    const args = [
      "score",
      "--pairs",
      "pairs.tsv",
      "--plugin",
      "count.mjs",
      "--scorer-option",
      "times=2",
    ];
    expect(new Set(records(args, { cwd }).map(({ score }) => score))).toEqual(new Set([6000]));
  });

  it("prints before its input ends, and ends quietly when the reader leaves", async () => {
    const child = spawn(process.execPath, [bin, "score", "--pairs", "-"]);
    const [closed, stderr] = [once(child, "close"), text(child.stderr)];
    // The child may leave before it has read all of this.
    child.stdin.on("error", () => {}).write(tsv.repeat(5000));
    await once(child.stdout, "data");
    child.stdout.destroy();
    child.stdin.end(tsv.repeat(5000));
    expect(await closed).toEqual([0, null]);
    expect(await stderr).toBe("");
  });
});
