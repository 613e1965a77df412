import type { ResultCell, ResultTable } from "@clsts/eval";
import type { RetrievalCell } from "@clsts/eval/internal";
import { expect, test } from "vitest";
import { findingsTable, PAPER_B_CLAIMS } from "../src/results/findings.js";
import { toGrid } from "../src/results/grid.js";
import * as tables from "../src/results/paper-a-tables.js";
import { effortTable, precisionTables } from "../src/results/retrieval-tables.js";
import { similarityTable } from "../src/results/similarity-table.js";
import { summaryTable } from "../src/results/summary-table.js";

function cell(task: string, system: string, p1?: number, more = {}): RetrievalCell {
  const [set, pair] = task.split(" ");
  if (p1 === undefined) return { set, pair, system, notMeasured: "not run" };
  const counts = { queries: 10, answered: 10, coverage: 1, candidates: 10 };
  return { set, pair, system, p1, p5: 1, seconds: 2, ...counts, ...more };
}

function table(headings: string, ...rows: ResultCell[][]): ResultTable {
  return { columns: headings.split("|").map((heading) => ({ heading })), rows };
}

const around = (estimate: number) => ({ estimate, low: estimate - 1, high: estimate + 1 });
const SET = "2017-track4a es-en";
const paperA: tables.PaperA = {
  similarity: table(
    "Set|Scorer|Published|Replica|Scored by replica|Packs|Scored by packs",
    [SET, "optimal", "", around(40), 9, around(60), 10],
    [SET, "greedy", "", around(30), 9, around(50), 10],
    [SET, "mean", "", "undefined", 7, around(45), 10],
  ),
  coverage: table("Set|Pairs|Replica, first|Replica, second|Packs, first|Packs, second", [
    SET,
    ...[10, 91, 92, 93, 94],
  ]),
  significance: table(
    "Set|Comparison|Difference|Significant",
    [SET, "a − b", around(-5), "yes"],
    [SET, "packs weighted − b", around(1), "no"],
  ),
  translation: table(
    "Language|System|P@1|P@5|Words tested",
    ["it", "published", 35.5, 57.9, ""],
    ["it", "replica", 50, 70, 196],
    ["it", "packs", null, null, ""],
  ),
  simlex: table("Vectors|Spearman|Scored", ["packs", around(58), 998]),
  dictionarySize: table("Set|1,000|2,000|3,000", [SET, around(38), around(41), null]),
};
const runs = [{ system: "SBERT", set: SET, pearson: around(83), unscored: 2, seconds: 7 }];

test("a set's table has the systems and pairs that ran, and a dash for a missing cell", () => {
  const grid = toGrid([
    cell("ted de-en", "A", 0.9),
    cell("ted de-en", "B"),
    cell("ted fi-en", "C", 0.5),
    cell("ted ro-en", "A"),
    cell("emea de-en", "A"),
  ]);
  expect(precisionTables(grid)).toBe(
    "### TED\n\n| Pair | A | C |\n| --- | --: | --: |\n| de-en | 90.0 / 100.0 | – |\n| fi-en | – | 50.0 / 100.0 |",
  );
});

test("the mean without English is over shared pairs, which a stray cell does not shrink", () => {
  const pairs = ["de-fi", "de-it", "de-ro", "fi-it"].map((pair) => `ntrex ${pair}`);
  const grid = toGrid([
    ...[0.2, 0.4, 0.6, 1].map((p1, index) => cell(pairs[index], "A", p1)),
    ...[0.5, 0.6, 0.7].map((p1, index) => cell(pairs[index], "B", p1)),
    cell(pairs[0], "C", 0.1),
  ]);
  expect(precisionTables(grid).split("\n").slice(4)).toEqual([
    "| de-fi | 20.0 / 100.0 | 50.0 / 100.0 | 10.0 / 100.0 |",
    "| No English, mean of 3 pairs | 40.0 / 100.0 | 60.0 / 100.0 | – |",
  ]);
});

test("samples, unanswered queries and seconds are given once for each system", () => {
  const grid = toGrid([
    cell("tatoeba de-en", "A", 1, { queries: 4, answered: 3, seconds: 5 }),
    cell("ted fi-en", "A", 1),
    cell("tatoeba de-en", "B"),
  ]);
  expect(effortTable(grid).split("\n").slice(2)).toEqual([
    "| A | 2 of 2 | up to 4 | 1 of 14 | 5.0 |",
    "| B | 0 of 2 | – | – | – |",
  ]);
});

test("a finding counts only its own tasks that both systems ran, and no tie", () => {
  const contests: [string, number, number?][] = [
    ["ted de-en", 0.9, 0.6],
    ["emea de-en", 0.7, 0.7],
    ["bible de-en", 0.8, 0.7],
    ["jrc de-en", 0.9],
    ["ted fi-en", 0.9, 0.8],
  ];
  const grid = toGrid(
    contests.flatMap(([task, sbert, wmd]) => [
      cell(task, "SBERT", sbert),
      cell(task, "WMD-A", wmd),
    ]),
  );
  const findings = findingsTable(grid, PAPER_B_CLAIMS);
  expect(findings).toContain("German | SBERT > WMD-A | 2 of 3 | 10.0 |");
  expect(findings).toContain("Finnish | WMD-A > SBERT | 0 of 1 | −10.0 |");
  expect(findings).toContain("Romanian | WMD-A > SBERT | – | – |");
});

test("the summary gives a Tatoeba mean only over all seven languages", () => {
  const grid = toGrid([
    ...["de", "es", "it", "fi", "hr", "ro", "ru"].map((language, index) =>
      cell(`tatoeba ${language}-en`, "SBERT+margin", index / 10),
    ),
    cell("tatoeba de-en", "WMD-A", 1),
    cell("ted de-en", "WMD-A", 0.5, { queries: 4 }),
  ]);
  const summary = summaryTable({ grid, paperA, runs }, { sbert: 3 * 2 ** 20 });
  expect(summary).toContain("| SBERT+margin | 3 | – | 83.0 | 30.0 | – |");
  expect(summary).toContain("| WMD-A | – | 50.0 for 4 | – | – | – |");
});

test("the similarity table shows intervals, unscored pairs and times", () => {
  const similarity = similarityTable(paperA, runs);
  expect(similarity).toContain("published | – | – |");
  expect(similarity).toContain("| SBERT | 83.0 (82.0 to 84.0), 2 unscored | 7.0 |");
});

test("paper A's tables are condensed to a row for each set or language", () => {
  expect(tables.scorersTable(paperA, paperA)).toContain(
    `| ${SET} | – | 40.0 / 30.0 / undefined | 60.0 / 50.0 / 45.0 |`,
  );
  expect(tables.coverageTable(paperA, paperA)).toContain("| 10 | 91.0 / 92.0 | 93.0 / 94.0 | 3 |");
  expect(tables.significanceTable(paperA)).toContain(`| ${SET} | **−5.0** | 1.0 |`);
  expect(tables.translationTable(paperA)).toContain("| it | 35.5 / 57.9 | 50.0 / 70.0 (196) | – |");
  expect(tables.simlexTable(paperA)).toContain("| packs | 58.0 (57.0 to 59.0) | 998 |");
  expect(tables.dictionarySizeTable(paperA)).toContain("| 38.0 | 41.0 | – |");
});

test("the learning curve has a dot for each measured size", () => {
  expect(tables.dictionarySizePlot(paperA).match(/<circle/g)).toHaveLength(2);
});

test("a column that the command line no longer prints is an error", () => {
  expect(() => tables.lookUp(paperA.simlex, "Pearson", "packs")).toThrow('no column "Pearson"');
});
