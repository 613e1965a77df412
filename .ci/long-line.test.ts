import { describe, expect, it } from "vitest";
import { clsts } from "../test/command.js";
import { temporaryFolder } from "../test/folder.js";
import { english, lines, randomLines, spanish } from "../test/samples.js";

const LANGUAGES = "--from es --to en --format jsonl";
/** Has far more than 300 distinct words in its first 4,000. */
const words = randomLines("en", 800).split(/\s+/);
const LONG = Array.from({ length: 50_000 }, (_, at) => words[at % words.length]).join(" ");

/** Three pairs, with `second` on both sides of line 2 between them. */
function folderWith(second: string): string {
  const [sources, targets] = [spanish, english].map((side) => side.toSpliced(1, 0, second));
  return temporaryFolder({
    "es.txt": lines(sources),
    "en.txt": lines(targets),
    "pairs.tsv": lines(sources.map((source, at) => `${source}\t${targets[at]}`)),
    "rated.tsv": lines(sources.map((source, at) => `${source}\t${targets[at]}\t${at}`)),
  });
}

/** Runs the commands in turn, and gives all their messages and the last one's records. */
function run(commands: string, second: string) {
  const cwd = folderWith(second);
  const runs = commands.split(" && ").map((command) => clsts(command.split(" "), { cwd }));
  const stderr = runs.map((result) => result.stderr).join("");
  for (const { status } of runs) expect(status, stderr).toBe(0);
  const output = runs[runs.length - 1].stdout.trimEnd().split("\n");
  return { stderr, records: output.map((line) => JSON.parse(line)) };
}

describe("a line that is too long is named, and changes no other line's result", () => {
  it.each([
    ["score --pairs pairs.tsv --explain", "pairs.tsv", 4000],
    ["score --pairs pairs.tsv --scorer wmd --explain", "pairs.tsv", 4000],
    ["score --pairs pairs.tsv --scorer gromov", "pairs.tsv", 300],
    ["words --pairs pairs.tsv", "pairs.tsv", 4000],
    ["mine es.txt en.txt --lines", "es.txt", 4000],
  ])("in %s", (command, file, limit) => {
    const [long, blank] = [LONG, ""].map((second) => run(`${command} ${LANGUAGES}`, second));
    const others = ({ records }: typeof long) => records.filter(({ line }) => line !== 2);
    expect(long.stderr).toMatch(new RegExp(`warning: ${file}, line 2: skipped.* ${limit}\\b`));
    expect(others(long)).toEqual(others(blank));
    expect(others(long)).toHaveLength(3);
  });
});

it.each([["eval sts rated.tsv --samples 0", { scored: 3 }]])(
  "%s counts a line that is too long as unanswered",
  (command, figures) => {
    const { stderr, records } = run(`${command} ${LANGUAGES}`, LONG);
    expect(stderr).toMatch(/line 2: skipped.* 4000\b/);
    expect(records).toMatchObject([figures]);
  },
);

it("mean scores a line of any length", () => {
  const { records } = run(`score --pairs pairs.tsv --scorer mean ${LANGUAGES}`, LONG);
  expect(records[1].score).toBeGreaterThan(0);
});

it("align pairs a long line, even if the scorer cannot score it", () => {
  const { records } = run(`align es.txt en.txt --lines --scorer gromov ${LANGUAGES}`, LONG);
  expect(records[1]).toMatchObject({ source: [2], target: [2], score: null });
});

it.each(["search es.txt en.txt", "index en.txt --out saved && search es.txt saved"])(
  "%s finds a line of any length, and finds for one",
  (command) => {
    const { records } = run(`${command} ${LANGUAGES}`, LONG.slice(0, 40_000));
    expect(records.map(({ matches }) => matches[0].line)).toEqual([1, 2, 3, 4]);
  },
);
