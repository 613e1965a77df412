import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { lines, records } from "./samples.js";
import { disguisedEnglish, vectorFiles } from "./vector-files.js";

const fit = ["map", "a.vec", "b.vec", "--no-header", "--out", "ab.mapping"];

describe("map", () => {
  it("counts the pairs, and measures on words that it held out", () => {
    const extra = lines(["A1 B1", "zzz b2", "a3 two words"]);
    const cwd = temporaryFolder({ ...vectorFiles, "extra.txt": extra });
    const [report] = records([...fit, "--dictionary", "ab.tsv", "--dictionary", "extra.txt"], {
      cwd,
    });
    expect(report).toMatchObject({
      method: "cca",
      used: 100,
      skipped: 2,
      unknown: 1,
      p1: 1,
      p5: 1,
      tested: 10,
    });
    expect(existsSync(join(cwd, "ab.mapping"))).toBe(true);
  });

  it("measures on --test, and warns if that was fitted on", () => {
    const cwd = temporaryFolder(vectorFiles);
    const run = (test: string) =>
      clsts([...fit, "--dictionary", "ab.tsv", "--method", "adam", "--test", test], { cwd });
    expect(run("test.tsv")).toMatchObject({
      stdout: expect.stringContaining("100 of 100 test words"),
      stderr: "",
    });
    expect(run("ab.tsv").stderr).toContain("100 test words were also fitted on");
  });

  it("self-learns from a few pairs, or from none", () => {
    const cwd = temporaryFolder({
      ...vectorFiles,
      "same.vec": vectorFiles["b.vec"].replace(/^b(\d?\d) /gm, "a$1 "),
    });
    const grown = records(
      [...fit, "--dictionary", "ab.tsv", "--self-learn", "--test", "test.tsv"],
      { cwd },
    );
    const unaided = records(
      ["map", "a.vec", "same.vec", "--out", "m.mapping", "--test", "test.tsv"],
      { cwd },
    );
    for (const [report] of [grown, unaided]) expect(report).toMatchObject({ p1: 1, failed: false });
  });

  it("warns of too few pairs, and of accuracy near zero", () => {
    const wrong = lines(
      Array.from({ length: 12 }, (_, row) => `a${row}\tb${(row * 37 + 5) % 200}`),
    );
    const cwd = temporaryFolder({ ...vectorFiles, "wrong.tsv": wrong });
    const { stderr } = clsts([...fit, "--dictionary", "wrong.tsv", "--test", "test.tsv"], { cwd });
    expect(stderr).toMatch(/TOO FEW PAIRS.*NEAR ZERO.*Check the dictionary/s);
  });

  it("does not blame the dictionary for a miss or two", () => {
    const cwd = temporaryFolder({ ...vectorFiles, "two.tsv": lines(["a150\tb7", "a151\tb9"]) });
    const { stderr } = clsts([...fit, "--dictionary", "ab.tsv", "--test", "two.tsv"], { cwd });
    expect(stderr).toMatch(/NEAR ZERO.*a test of only 2, so measure more words/);
  });

  it("makes a pack that compares with another shipped language", async () => {
    const cwd = temporaryFolder(await disguisedEnglish());
    const args = [
      "map",
      "xx.vec",
      "en",
      "--dictionary",
      "xx.tsv",
      "--language",
      "xx",
      "--out",
      "xx.pack",
    ];
    expect(records(args, { cwd })[0].p1).toBeGreaterThan(0.9);
    const [{ translations }] = records(["translate", "waterx", "--from", "xx.pack", "--to", "es"], {
      cwd,
    });
    expect(translations).toContainEqual(expect.objectContaining({ word: "agua" }));
  });

  it.each([
    [["--dictionary", "ab.tsv", "--columns", "2,1"], /columns swapped/],
    [["--dictionary", "ab.tsv", "--start", "numerals"], /cannot be used with/],
    [["--dictionary", "ab.tsv", "--out", "a.pack"], /--language/],
    [["--dictionary", "ab.tsv", "--out", "a.pack", "--language", "xx"], /Give en as the target/],
    [["--dictionary", "ab.tsv", "--out", "mapped.vec"], /\.mapping/],
  ])("refuses %j", (args, message) => {
    const cwd = temporaryFolder(vectorFiles);
    expect(clsts([...fit, ...args], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
    expect(existsSync(join(cwd, "ab.mapping"))).toBe(false);
  });
});
