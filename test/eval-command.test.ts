import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { axisPack, english, lines, records, spanish } from "./samples.js";

describe("eval sts", () => {
  const rated = [
    ["uno", "a", "1.5"],
    ["uno", "a b", "3.5"],
    ["uno", "a b c", "2.5"],
    ["uno", "?", "5.0"],
  ];

  /** The plugin scores the rows 1, 2, 3 and null, and Pearson of (1, 2, 3) and (1, 3, 2) is 0.5. */
  function evaluate(input: string, ...flags: string[]) {
    const plugin = 'export default { name: "length", score: (a, b) => b.words.length };';
    const cwd = temporaryFolder({ "length.mjs": plugin });
    return records(["eval", "sts", "-", "--plugin", "length.mjs", ...flags], { cwd, input })[0];
  }
  const half = expect.closeTo(0.5);
  const expected = { pearson: half, spearman: half, pairs: 4, scored: 3, coverage: 0.75 };

  it("correlates the pairs that have a score, and says how many do", () => {
    expect(evaluate(lines(rated.map((row) => row.join("\t"))))).toMatchObject(expected);
  });

  it("finds a gold column that comes first and has decimal commas", () => {
    const input = lines(rated.map(([a, b, gold]) => `${gold.replace(".", ",")};${a};${b}`));
    expect(evaluate(input)).toMatchObject(expected);
  });

  it("tells ids from gold scores by the header, and otherwise asks", () => {
    const input = lines(rated.map((row, id) => [id, ...row].join("\t")));
    expect(evaluate(`id\tes\ten\tscore\n${input}`)).toMatchObject(expected);
    expect(evaluate(input, "--columns", "2,3,4")).toMatchObject(expected);
    expect(clsts(["eval", "sts", "-"], { input })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--columns"),
    });
  });
});

describe("eval retrieval", () => {
  it("skips lines that are blank in both files, and counts an unanswered query as a miss", () => {
    const cwd = temporaryFolder({
      "es.txt": lines([spanish[0], "", spanish[1], spanish[2], "???", ""]),
      "en.txt": lines([english[0], "", english[1], english[2], "Why?"]),
    });
    expect(records(["eval", "retrieval", "es.txt", "en.txt"], { cwd })).toMatchObject([
      { p1: 0.75, p5: 0.75, queries: 4, answered: 3, coverage: 0.75 },
    ]);
    expect(clsts(["eval", "retrieval", "es.txt", "en.txt"], { cwd }).stdout).toContain(
      "75% (3 of 4 queries answered)",
    );
  });
});

describe("info", () => {
  it("describes a pack from a path, from standard input or by its tag", () => {
    const cwd = temporaryFolder();
    const input = axisPack("it", ["il", "cane", "dorme"]);
    writeFileSync(join(cwd, "it.pack"), input);
    const facts = [{ language: "it", words: 3, dimensions: 3, space: "axes", licence: "MIT" }];
    expect(records(["info", "it.pack"], { cwd })).toMatchObject(facts);
    expect(records(["info", "-"], { input })).toMatchObject(facts);
    expect(clsts(["info", "ES-mx"]).stdout).toMatch(/^language +es$/m);
  });
});
