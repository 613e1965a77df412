import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { bin, clsts } from "../test/command.js";
import { temporaryFolder } from "../test/folder.js";

const LANGUAGES = ["--from", "en", "--to", "de"];
const HEADER = "source\ttarget\n";
/** Every other row has a wrong number. Together they are more than is read ahead. */
const ROWS = Array.from({ length: 12_000 }, (_, at) => {
  return `The dog has been sleeping for ${at} days.\tDer Hund schläft seit ${at + (at % 2)} Tagen.\n`;
});
const TABLE = HEADER + ROWS.join("");
const CLEAN = HEADER + ROWS.filter((_, at) => at % 2 === 0).join("");

describe("a long input", () => {
  it.each([[["check", "-"]], [["score", "--pairs", "-"]]])(
    "makes %j print before it has ended",
    async (args) => {
      const child = spawn(process.execPath, [bin, ...args, ...LANGUAGES, "--format", "jsonl"]);
      child.stdin.write(TABLE);
      const [first] = await once(child.stdout, "data");
      child.stdin.end();
      await once(child, "close");
      expect(String(first)).toMatch(/"line":\d/);
    },
  );

  it("is copied whole by --keep, even if the findings' reader leaves", async () => {
    const cwd = temporaryFolder({ "a.tsv": TABLE });
    const args = [bin, "check", "a.tsv", ...LANGUAGES, "--keep", "clean.tsv"];
    const child = spawn(process.execPath, args, { cwd });
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await once(child, "close")).toEqual([1, null]);
    expect(readFileSync(join(cwd, "clean.tsv"), "utf8")).toBe(CLEAN);
  });

  it("leaves no file behind after a late error", () => {
    const cwd = temporaryFolder({ "a.csv": `${TABLE.replaceAll("\t", ",")}"open,\n` });
    const outputs = ["--keep", "clean.csv", "--out", "found.tsv"];
    const { status, stderr } = clsts(["check", "a.csv", ...LANGUAGES, ...outputs], { cwd });
    expect([status, readdirSync(cwd)]).toEqual([2, ["a.csv"]]);
    expect(stderr).toContain("line 12002");
  });
});

describe("two long parallel texts", () => {
  const [english, german] = [0, 1].map((side) =>
    ROWS.map((row) => `${row.trimEnd().split("\t")[side]}\n`).join(""),
  );
  const run = (second: string, keep: string) => {
    const cwd = temporaryFolder({ a: english, b: second });
    const outputs = ["--keep", keep, "--out", "found.tsv"];
    return { cwd, ...clsts(["check", "a", "b", ...LANGUAGES, ...outputs], { cwd }) };
  };

  it("make check print before they have ended", async () => {
    const cwd = temporaryFolder({ a: english });
    const args = [bin, "check", "a", "-", ...LANGUAGES, "--format", "jsonl"];
    const child = spawn(process.execPath, args, { cwd });
    child.stdin.write(german);
    const [first] = await once(child.stdout, "data");
    child.stdin.end();
    await once(child, "close");
    expect(String(first)).toMatch(/"line":2\b/);
  });

  it("are kept as one table, whatever blank lines end them", () => {
    const { cwd, status } = run(`${german}\n\n`, "clean.tsv");
    expect([status, readFileSync(join(cwd, "clean.tsv"), "utf8")]).toEqual([1, CLEAN]);
  });

  it("are kept as one TMX document", () => {
    const tmx = readFileSync(join(run(german, "clean.tmx").cwd, "clean.tmx"), "utf8");
    expect([tmx.match(/<tmx /g)?.length, tmx.match(/<tu>/g)?.length]).toEqual([1, 6000]);
  });

  it("leave no file behind if their lengths differ", () => {
    const { cwd, status, stderr } = run(`${german}\nNoch eine Zeile.\n`, "clean.tsv");
    expect([status, readdirSync(cwd)]).toEqual([2, ["a", "b"]]);
    expect(stderr).toContain("a has 12000 lines and b has 12002");
  });
});
