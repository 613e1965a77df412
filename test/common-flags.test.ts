import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { createProgram } from "../packages/cli/src/program.js";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { english, lines, spanish } from "./samples.js";

const FILES = {
  "es.txt": lines(spanish),
  "en.txt": lines(english),
  "table.txt": lines(spanish.map((text, line) => `${text}\t${english[line]}`)),
};
const run = (command: string, cwd = temporaryFolder(FILES)) => clsts(command.split(" "), { cwd });

const { commands } = await createProgram();

describe("a flag", () => {
  it("has one placeholder in every command, except where only a tag will do", () => {
    const spellings = commands
      .flatMap((command) => [command, ...command.commands])
      .flatMap(({ options }) => options.map(({ flags }) => flags));
    const distinct = [...new Set(spellings)];
    const names = distinct.map((flags) => flags.split(" ")[0]);
    const second = distinct.filter((_, index) => names.indexOf(names[index]) < index);
    expect(second).toEqual(["--from <tag>", "--to <tag>"]);
  });

  it("is named in a warning if it has no effect", () => {
    expect(run("score perro dog --limit 5").stderr).toContain("--limit has no effect");
  });

  it.each([
    "score perro dog",
    "learn xh --parallel es.txt en.txt --out xh.pack",
    "map es en --out es.mapping",
    "check de.json --source en.json",
  ])("for tables is refused by `%s`, which reads none", (command) => {
    const { status, stderr } = run(`${command} --delimiter tab`);
    expect([status, stderr]).toEqual([2, expect.stringContaining("--header are for")]);
  });

  it.each([
    "learn x --parallel es.txt en.txt --out x.pack",
    "map es en --language x --out x.pack",
    "convert es --language x --space en --out x.pack",
    "convert table.txt --from x",
  ])("refuses a malformed language tag in `%s`", (command) => {
    expect(run(command)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Give a language tag"),
    });
  });
});

describe("a table given as text", () => {
  it.each([
    "train table.txt --minimum-count 1 --threads 1 --out a.vec",
    "align table.txt en.txt --from es --to en",
    "align table.txt en.txt --from es --to en --lines",
  ])("gets a warning from `%s`, which has no --columns to suggest", (command) => {
    expect(run(command).stderr).toMatch(/table\.txt looks like a table.*one text a line/);
  });
});

it("train compresses an --out that ends in .gz, as convert does", () => {
  const cwd = temporaryFolder(FILES);
  const train = (out: string) =>
    run(`train es.txt --minimum-count 1 --threads 1 --sample 1e-2 --out ${out}`, cwd);
  train("a.vec.gz");
  expect(String(gunzipSync(readFileSync(join(cwd, "a.vec.gz"))))).toBe(train("-").stdout);
});
