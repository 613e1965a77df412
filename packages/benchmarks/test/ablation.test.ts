import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createEncoder } from "@clsts/scorers";
import { type Pack, parsePack, VectorTable, writePack } from "@clsts/vectors";
import { expect, onTestFinished, test } from "vitest";
import { splice } from "../src/markdown/splice.js";
import { ablationTable } from "../src/results/ablation-table.js";
import { squareWeights, withoutGuesses } from "../src/results/levers.js";
import { openings, readTuningColumns, type TuningSet } from "../src/results/tuning-sets.js";

/** Each word lies on the axis of its row, so two packs' words translate row by row. */
function packOf(language: string, words: string[], weights = words.map(() => 10)): Pack {
  const [rows, columns] = [words.length, 16];
  const data = new Float32Array(rows * columns);
  for (let row = 0; row < rows; row++) data[row * columns + row] = 1;
  const metadata = { language, space: "test", licence: "MIT", sources: [] };
  const table = new VectorTable(words, { rows, columns, data });
  return parsePack(writePack(table, { ...metadata, weights: Float32Array.from(weights) }));
}

const WEIGHTS = [100, 25, 25, 25];
const german = packOf("de", ["hund", "katze", "vogel", "pferd"], WEIGHTS);
const english = packOf("en", ["dog", "cat", "bird", "horse"], WEIGHTS);

async function figuresOf(sets: TuningSet[], source = (_stage: string) => german) {
  const table = await ablationTable([{ heading: "Figure", sets }], async (stage, language) =>
    language === "en" ? english : source(stage),
  );
  const rows = table.split("\n").slice(2);
  return rows.map((row) => row.split("|")[2].trim());
}

function dataFolder(files: Record<string, string>): string {
  const data = mkdtempSync(join(tmpdir(), "clsts-ablation-"));
  onTestFinished(() => rmSync(data, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    const path = join(data, "tuning", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  return data;
}

test.each([
  ["the same share", "a b c d e f g h", "1 2 3 4 5 6 7 8 9 10 11 12", "a b c d", "1 2 3 4 5 6"],
  ["all of a short line", " a  b c d ", "1 2 3", "a b c d", "1 2 3"],
  ["at least one word", "a", "1 2 3 4 5 6 7 8 9 10 11 12 13", "a", "1 2 3 4 5 6"],
])("an opening keeps %s", (_, source, target, ...expected) => {
  expect(openings(source, target)).toEqual(expected);
});

test("without guesses, an inflected form has no vector and a listed word is unchanged", () => {
  const [full, plain] = [german, withoutGuesses(german)].map(
    (pack) => createEncoder(pack).encode(["katze katzen"])[0].words,
  );
  expect(full[1].vector).not.toBeNull();
  expect(plain).toEqual([full[0], { ...full[1], vector: null }]);
});

test("squaring keeps one object for each word, and leaves the originals alone", () => {
  const texts = createEncoder(german).encode(["hund katze", "katze"]);
  const { weight } = texts[1].words[0];
  const [first, second] = squareWeights(texts);
  expect(second.words[0]).toBe(first.words[1]);
  expect(second.words[0]).toEqual({ ...texts[1].words[0], weight: weight * weight });
  expect(texts[1].words[0].weight).toBe(weight);
});

test("each stage is packed once, and measured in its own rows", async () => {
  const swapped = packOf("de", ["katze", "hund"]);
  const stages: string[] = [];
  const set = { language: "de", sources: ["hund", "katze"], targets: ["dog", "cat"] };
  const figures = await figuresOf([set], (stage) => {
    stages.push(stage);
    return stage === "stages/teacher" ? swapped : german;
  });
  expect(figures.map(Number)).toEqual([100, 0, 100, 100, 100, 100, 100]);
  const early = ["monolingual", "teacher", "retrofit", "sentences"];
  expect(stages).toEqual([...early.map((name) => `stages/${name}`), "trained"]);
});

test("inflected forms are found from the sixth row on, and a column is its sets' mean", async () => {
  const targets = ["cat", "horse"];
  const figures = await figuresOf([
    { language: "de", sources: ["katze", "pferd"], targets },
    { language: "de", sources: ["katzen", "pferde"], targets },
  ]);
  expect(figures.map(Number)).toEqual([50, 50, 50, 50, 50, 100, 100]);
});

test("three light words outweigh a heavy one in the last row alone", async () => {
  // 75 is less than 100, but their roots sum to 15, which is more than 10.
  const set = {
    language: "de",
    sources: ["hund katze vogel pferd"],
    targets: ["cat bird horse", "dog"],
  };
  expect((await figuresOf([set])).map(Number)).toEqual([0, 0, 0, 0, 0, 0, 100]);
});

test("a rated set gives Pearson, and a column with no sets gives dashes", async () => {
  const sources = ["katze", "katze vogel", "katze"];
  const set = { language: "de", sources, targets: ["cat", "cat bird", "cat horse"] };
  // The scores are 1, 1 and less, whose correlation with 3, 2 and 1 is √3 / 2.
  expect(await figuresOf([{ ...set, gold: [3, 2, 1] }])).toEqual(Array(7).fill("86.6"));
  expect(await figuresOf([])).toEqual(Array(7).fill("–"));
});

const SPANISH = {
  "stsb-dev.es-en.tsv": '"uno\tone\t4.5\n',
  "flores-dev/es.txt": "a b c d e f g\n",
  "flores-dev/en.txt": "1 2 3 4 5 6 7\n",
};

test("only the sets of the wanted languages are read", () => {
  expect(readTuningColumns(dataFolder(SPANISH), ["es"]).map(({ sets }) => sets)).toEqual([
    [{ language: "es", sources: ['"uno'], targets: ["one"], gold: [4.5] }],
    [],
    [{ language: "es", sources: ["a b c d e f"], targets: ["1 2 3 4 5 6"] }],
  ]);
});

test.each([
  ["a missing file", {}, "Give --data"],
  ["a missing score", { ...SPANISH, "stsb-dev.es-en.tsv": "uno\tone\tx\n" }, "Line 1 of"],
  ["uneven files", { ...SPANISH, "flores-dev/es.txt": "a\nb\n" }, "same number of lines"],
])("the tuning sets are refused for %s", (_, files, message) => {
  expect(() => readTuningColumns(dataFolder(files), ["es"])).toThrow(message);
});

test("the results page has a place for the table, which other sections leave alone", () => {
  const page = readFileSync(new URL("../../../docs/results.md", import.meta.url), "utf8");
  const rewritten = splice(splice(page, { ablation: "levers" }), { summary: "", settings: "" });
  expect(rewritten).toContain("<!-- ablation -->\n\nlevers\n\n<!-- /ablation -->");
});
