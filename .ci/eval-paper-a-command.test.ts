import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { VectorTable, writeWord2vecBinary } from "@clsts/vectors";
import { describe, expect, it } from "vitest";
import { randomVectors } from "../packages/mapping/test/spaces.js";
import { clsts } from "../test/command.js";
import { temporaryFolder } from "../test/folder.js";
import { lines, english as sentences, spanish } from "../test/samples.js";

const WORDS = 1300;
const DIMENSIONS = 12;
const range = (length: number) => Array.from({ length }, (_, index) => index);

// Lengths vary widely, so `mean` is right only if the mapping keeps them.
const english = randomVectors(WORDS, DIMENSIONS, 1).data.map(
  (value, at) => value * (1 + (Math.floor(at / DIMENSIONS) % 7)),
);
const italian = english.map((_, at) => english[at - (at % DIMENSIONS) + ((at + 1) % DIMENSIONS)]);

function cosineOfSums(first: number[], second: number[]): number {
  const [a, b] = [first, second].map((rows) =>
    range(DIMENSIONS).map((k) => rows.reduce((sum, row) => sum + english[row * DIMENSIONS + k], 0)),
  );
  const dot = a.reduce((sum, value, k) => sum + value * b[k], 0);
  return dot / Math.hypot(...a) / Math.hypot(...b);
}

/** Thirty pairs whose gold score is the cosine of their mean English vectors. */
function ratedLines(prefix: string, length: number): string[] {
  return range(30).map((pair) => {
    const [first, second] = [0, 500].map((start) => range(length).map((k) => start + 3 * pair + k));
    const texts = [first.map((row) => prefix + row), second.map((row) => `en${row}`)];
    return [...texts.map((words) => words.join(" ")), cosineOfSums(first, second)].join("\t");
  });
}

const FILES = {
  "sts/2016-news.it-en.tsv": lines([...ratedLines("it", 3), "zzz\ten1\t0"]),
  "sts/simlex999.en-en.tsv": lines(ratedLines("en", 1)),
  "sts/pets.es-en.tsv": lines([
    "el perro duerme\tthe dog sleeps\t5",
    "un gato negro\ta black dog\t3",
    "la casa\the sings a song\t0",
    "agua\tcold water\t4",
  ]),
  "dictionaries/muse/it-en.tsv": lines(range(WORDS).map((row) => `it${row}\ten${row}`)),
  "short.mjs": 'export default { name: "short", score: (_, { words }) => -words.length };',
  "flat.mjs": 'export default { name: "flat", score: () => 1 };',
};

function run(args: string[], files: Record<string, string> = FILES) {
  const cwd = temporaryFolder(files);
  for (const [language, data] of Object.entries({ en: english, it: italian })) {
    const words = range(WORDS).map((row) => language + row);
    const table = new VectorTable(words, { rows: WORDS, columns: DIMENSIONS, data });
    writeFileSync(join(cwd, `${language}.bin`), Buffer.concat([...writeWord2vecBinary(table)]));
  }
  return { cwd, ...clsts(["eval", "paper-a", "--data", ".", ...args], { cwd }) };
}

const about = (value: number) => expect.objectContaining({ estimate: expect.closeTo(value, 1) });

describe("clsts eval paper-a", () => {
  it("recovers a made-up language with the paper's pipeline, and counts unscored pairs", () => {
    const tables = JSON.parse(run(["--vectors", ".", "--format", "json"]).stdout);
    const set = "2016-news it-en";
    // The shipped Italian pack knows none of the made-up words.
    expect(tables.similarity.rows[2]).toEqual([set, "mean", 52, about(100), 30, "undefined", 0]);
    expect(tables.coverage.rows[0]).toEqual([
      set,
      31,
      expect.closeTo(96.77),
      100,
      0,
      expect.anything(),
    ]);
    expect(tables.significance.rows[1].slice(3)).toEqual([30, expect.closeTo(0.002, 4), "yes"]);
    expect(tables.significance.rows[1][2].high).toBeLessThan(0);
    expect(tables.translation.rows).toContainEqual(["it", "replica", 100, 100, 130, 130, 1170]);
    expect(tables.simlex.rows).toContainEqual(["replica", about(100), 30]);
    expect(tables.dictionarySize.rows[0]).toEqual([set, expect.any(Object), null, null, null]);
    expect(tables.dictionarySize.rows[0][1].estimate).toBeCloseTo(
      tables.similarity.rows[0][3].estimate,
      0,
    );
  });

  it.each(["0", "100"])(
    "measures only the packs without --vectors, as eval sts does, less %s words",
    (count) => {
      const drop = ["--drop-frequent", count];
      const { cwd, stdout } = run(drop);
      const sts = ["eval", "sts", "sts/pets.es-en.tsv", "--from", "es", "--to", "en"];
      const { pearson } = JSON.parse(clsts([...sts, ...drop, "--format", "jsonl"], { cwd }).stdout);
      const figure = (100 * pearson).toFixed(1);
      expect(stdout).toMatch(new RegExp(`pets es-en +weighted( +not measured){2} +${figure} `));
    },
  );

  it("adds each plugin's scorer to the tables, even one with no correlation", () => {
    const { cwd } = run(["--plugin", "short.mjs", "--plugin", "flat.mjs", "--out", "a.md"]);
    const markdown = readFileSync(join(cwd, "a.md"), "utf8");
    // Scores -3, -3, -4, -2 against 5, 3, 0, 4: r = 4 / √(2 · 14).
    expect(markdown).toMatch(/\| pets es-en \| short \|.*\| 75\.6 \(/);
    expect(markdown).toMatch(/\| pets es-en \| flat \|.*\| undefined \| 4 \|/);
    expect(markdown).toContain("packs short − packs weighted");
  });

  it("finds parallel sentences and planted passages in stand-ins, and labels them so", () => {
    const articles = (texts: string[]) =>
      lines(range(12).map((line) => `${texts[line % 3]} ${1000 + line}.`));
    const { stdout } = run(["--plugin", "flat.mjs", "--format", "json"], {
      ...FILES,
      "retrieval/ntrex/es.txt": articles(spanish),
      "retrieval/ntrex/en.txt": articles(sentences),
      "retrieval/ntrex/documents.txt": lines(range(12).map((line) => `${Math.floor(line / 3)}`)),
      "tuning/flores-dev/es.txt": lines(spanish),
      "tuning/flores-dev/en.txt": lines(sentences),
    });
    const { parallelSentences, plagiarism } = JSON.parse(stdout);
    // Each article gives two sentences a side, and one of the four pairs is parallel.
    expect(parallelSentences.rows).toEqual([
      ...["cl-vsm", "cwasa", "optimal", "weighted"].map((name) => [name, 100, 100, 100]),
      ["flat", 25, 0, 0],
    ]);
    expect(plagiarism.rows[3]).toEqual(["weighted", expect.any(Number), 100, 100, 100]);
    for (const { title } of [parallelSentences, plagiarism]) expect(title).toContain("stand-in");
  });

  it.each([
    [["--vectors", "sts"], FILES, "sts has no en.bin"],
    [["--scorer", "best"], FILES, 'no scorer "best"'],
    [["--scorer-option", "a=1"], FILES, "Give --plugin or --scorer"],
    [["--out", "sts/pets.es-en.tsv"], FILES, "pets.es-en.tsv"],
    [[], {}, "There are no sets in sts"],
    [[], { "sts/a.es-en.tsv": "sí\tyes\t1\nno\tno\t1\n" }, "gold scores of a are all 1"],
  ])("refuses bad input %#", (args, files, message) => {
    const { status, stderr } = run(args, files);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
