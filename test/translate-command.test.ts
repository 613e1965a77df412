import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { records } from "./samples.js";
import { vectorFiles } from "./vector-files.js";

function folderWithMapping(): string {
  const cwd = temporaryFolder(vectorFiles);
  records(["map", "a.vec", "b.vec", "--dictionary", "ab.tsv", "--out", "ab.mapping"], { cwd });
  return cwd;
}

const through = (from: string, to: string) => [
  "--from",
  from,
  "--to",
  to,
  "--mapping",
  "ab.mapping",
];

describe("translate", () => {
  it("translates between shipped languages, and names unknown words", () => {
    const { stdout, stderr } = clsts([
      "translate",
      "Perro",
      "qzxqzx",
      "--from",
      "es",
      "--to",
      "en",
      "--top",
      "3",
    ]);
    expect(stdout).toMatch(/^Perro\n( +\d\.\d+ +\S+\n){3}qzxqzx\n +unknown word\n$/);
    expect(stdout).toMatch(/ dog$/m);
    expect(stderr).toContain("qzxqzx");
  });

  it("follows a mapping in both directions, and refuses other vectors", () => {
    const cwd = folderWithMapping();
    const best = (...args: string[]) =>
      records(["translate", ...args], { cwd })[0].translations[0].word;
    expect(best("a150", ...through("a.vec", "b.vec"), "--retrieval", "csls")).toBe("b150");
    expect(best("b150", ...through("b.vec", "a.vec"), "--limit", "160")).toBe("a150");
    expect(clsts(["translate", "a1", ...through("a.vec", "en")], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("fitted on other target vectors"),
    });
  });

  it("exports a lexicon of the most frequent words", () => {
    const cwd = folderWithMapping();
    clsts(["translate", ...through("a.vec", "b.vec"), "--lexicon", "2", "--out", "out.tsv"], {
      cwd,
    });
    expect(readFileSync(join(cwd, "out.tsv"), "utf8")).toMatch(
      /^source\ttarget\tscore\na0\tb0\t.+\na1\tb1\t.+\n$/,
    );
  });

  it("needs either words or --lexicon", () => {
    expect(clsts(["translate", "--from", "es", "--to", "en"]).status).toBe(2);
  });
});
