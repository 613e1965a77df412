import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { english, lines, randomLines, records, spanish } from "./samples.js";

const bestLines = (answers: { matches: { line: number }[] }[]) =>
  answers.map(({ matches }) => matches[0]?.line);

describe("search", () => {
  const files = {
    "es.txt": lines([spanish[0], "", spanish[1], spanish[2], ""]),
    "en.txt": lines(["", english[2], english[1], " ", english[0]]),
  };

  it("finds translations by the files' own line numbers, and never a blank line", () => {
    const answers = records(["search", "es.txt", "en.txt"], { cwd: temporaryFolder(files) });
    expect(answers.map(({ line, matches }) => [line, matches.length])).toEqual([
      [1, 3],
      [2, 0],
      [3, 3],
      [4, 3],
    ]);
    expect(bestLines(answers)).toEqual([5, undefined, 3, 2]);
  });

  it("reports what the score command gives, with a margin unless it is exact", () => {
    const cwd = temporaryFolder(files);
    const [{ score }] = records(["score", spanish[0], english[0]]);
    const first = (...flags: string[]) =>
      records(["search", "es.txt", "en.txt", "--top", "1", ...flags], { cwd })[0].matches;
    expect(first()).toEqual([{ line: 5, score, margin: expect.any(Number), language: "en" }]);
    expect(first("--exact")).toEqual([{ line: 5, score, language: "en" }]);
  });

  it("shows the texts in the text and TSV formats", () => {
    const options = { cwd: temporaryFolder(files), input: spanish[0] };
    const run = (format: string) =>
      clsts(["search", "-", "en.txt", "--top", "1", "--format", format], options).stdout;
    expect(run("text")).toMatch(
      /^1: El perro .*\n {2}score .* 5: The dog is asleep on the couch\n/,
    );
    expect(run("tsv")).toMatch(
      /^line\trank\tmatch_line\t.*\n1\t1\t5\t.*\tThe dog is asleep on the couch\n$/,
    );
  });

  it("searches columns of tables, and warns of a table that is read as lines", () => {
    const table = `uno\tdos\n${lines(spanish.map((text, index) => `${text}\t${english[2 - index]}`))}`;
    const cwd = temporaryFolder({ "both.tsv": table });
    const args = ["search", "both.tsv", "both.tsv"];
    expect(bestLines(records([...args, "--columns", "uno,dos"], { cwd }))).toEqual([4, 3, 2]);
    expect(clsts(args, { cwd }).stderr).toContain("both.tsv looks like a table");
  });
});

describe("embed and dedupe", () => {
  it("take JSONL, and give its ids", () => {
    const entries = [english[0], english[1], spanish[0]].map((text, at) => ({
      id: `t${at}`,
      text,
    }));
    const cwd = temporaryFolder({
      "a.jsonl": lines(entries.map((entry) => JSON.stringify(entry))),
    });
    expect(records(["dedupe", "a.jsonl"], { cwd })).toEqual([{ lines: [1, 3], ids: ["t0", "t2"] }]);
    expect(records(["embed", "a.jsonl"], { cwd })[2]).toMatchObject({ id: "t2", language: "es" });
  });

  const input = lines([english[0], "", english[1], spanish[0], `${english[0].toUpperCase()}!`]);

  it("give each line a unit vector, closest to its translation's", () => {
    const [dog, blank, rain, perro] = records(["embed", "-"], { input });
    const cosine = (a, b) => a.vector.reduce((sum, value, at) => sum + value * b.vector[at], 0);
    expect([blank, perro.language]).toEqual([{ line: 2, language: null, vector: null }, "es"]);
    expect(cosine(dog, dog)).toBeCloseTo(1, 5);
    expect(cosine(dog, perro)).toBeGreaterThan(cosine(rain, perro) + 0.3);
  });

  it("group a line with its copy and its translation", () => {
    expect(records(["dedupe", "-"], { input })).toEqual([{ lines: [1, 4, 5] }]);
  });
});

describe("search on threads", () => {
  const corpus = () => ({ "de.txt": randomLines("de", 1500), "en.txt": randomLines("en", 1600) });
  const args = ["search", "de.txt", "en.txt", "--from", "de", "--to", "en"];

  it("prints the same for one thread and for two", () => {
    const cwd = temporaryFolder(corpus());
    const [one, two] = ["1", "2"].map((threads) =>
      records([...args, "--threads", threads], { cwd }),
    );
    expect(one).toHaveLength(1500);
    expect(two).toEqual(one);
  });

  it("loads a plugin, with its options, on each thread", () => {
    // No job waits for a worker to start, so the main thread has to be held back.
    const plugin = `
      import { appendFileSync, existsSync, statSync } from "node:fs";
      import { isMainThread } from "node:worker_threads";
      if (!isMainThread) appendFileSync("workers.log", "loaded");
      let waits = isMainThread && process.argv.includes("2") ? 1000 : 0;
      const never = new Int32Array(new SharedArrayBuffer(4));
      const hasLoaded = () => existsSync("workers.log") && statSync("workers.log").size > 0;
      export default ({ base }) => ({
        name: "length",
        score(a, b) {
          while (waits-- > 0 && !hasLoaded()) Atomics.wait(never, 0, 0, 10);
          return base + b.words.length;
        },
      });`;
    const cwd = temporaryFolder({ ...corpus(), "length.mjs": plugin });
    const flags = ["--plugin", "./length.mjs", "--scorer-option", "base=100", "--threads"];
    const [one, two] = ["1", "2"].map((threads) => records([...args, ...flags, threads], { cwd }));
    expect(one[0].matches[0].score).toBeGreaterThan(100);
    expect(two).toEqual(one);
    expect(readFileSync(join(cwd, "workers.log"), "utf8")).toBe("loaded");
  });
});
