import { PAPER_B_SYSTEMS, type RetrievalSystem } from "@clsts/eval/internal";
import { figure, markdownTable, NOT_MEASURED, whole } from "../markdown/tables.js";
import { type Grid, meanPrecision } from "./grid.js";
import { lookUp, type PaperA } from "./paper-a-tables.js";
import { findRun, type SimilarityRun } from "./similarity-table.js";

/** The bytes on disk that each kind of encoder needs for `SUMMARY_PAIR`, if it is there. */
export type Sizes = Partial<Record<RetrievalSystem["encoder"], number>>;

export const SUMMARY_PAIR = ["de", "en"];
export const SUMMARY_SET = "2017-track4a es-en";

/** MTEB's published results, and the Tatoeba languages that their mean is over here. */
const MTEB_LANGUAGES = ["de", "es", "it", "fi", "hr", "ro", "ru"];
const MTEB = [
  { model: "LaBSE", mebibytes: 1796, pearson: 65.5, tatoeba: 97.1, xhosa: 93.0 },
  { model: "SBERT", mebibytes: 449, pearson: 83.3, tatoeba: 95.8, xhosa: 5.6 },
  {
    model: "static-similarity-mrl-multilingual-v1",
    mebibytes: 413,
    pearson: 74.6,
    tatoeba: 90.0,
    xhosa: 7.0,
  },
];

/** Our default first, then every other system, then MTEB's figures. */
export function summaryTable(
  { grid, paperA, runs }: { grid: Grid; paperA: PaperA; runs: SimilarityRun[] },
  sizes: Sizes,
): string {
  const tasksOf = (set: string, languages: string[]) =>
    grid.tasks.filter(
      (task) => task.set === set && languages.some((tag) => task.pair === `${tag}-en`),
    );
  const precision = (system: string, set: string, languages: string[]) => {
    const tasks = tasksOf(set, languages);
    return figure(tasks.length < languages.length ? null : meanPrecision(system, tasks, "p1"));
  };
  const ours = PAPER_B_SYSTEMS.toReversed().map(({ name, encoder }) => {
    const ted = tasksOf("ted", ["de"])[0]?.results.get(name);
    const sample = ted && ted.queries < ted.candidates ? ` for ${whole(ted.queries)}` : "";
    return [
      name === "clsts" ? "**clsts**, the default" : name,
      mebibytes(sizes[encoder]),
      precision(name, "ted", ["de"]) + sample,
      // Margin ranks candidates, and leaves the score of a pair as it is.
      figure(findRun(runs, name.replace("+margin", ""), SUMMARY_SET)?.pearson),
      precision(name, "tatoeba", MTEB_LANGUAGES),
      precision(name, "tatoeba", ["xh"]),
    ];
  });
  const pearson = figure(lookUp(paperA.similarity, "Replica", SUMMARY_SET, "optimal"));
  const replica = [
    "Paper A's replica",
    mebibytes(sizes.unaligned),
    NOT_MEASURED,
    pearson,
    NOT_MEASURED,
    NOT_MEASURED,
  ];
  const published = MTEB.map((row) => [
    `${row.model}, from MTEB`,
    whole(row.mebibytes),
    NOT_MEASURED,
    ...[row.pearson, row.tatoeba, row.xhosa].map(figure),
  ]);
  const header = ["System", "MiB", "TED P@1", "STS 2017", "Tatoeba P@1", "Xhosa P@1"];
  return markdownTable(header, [...ours, replica, ...published]);
}

function mebibytes(bytes: number | undefined): string {
  return bytes === undefined ? NOT_MEASURED : whole(bytes / 2 ** 20);
}
