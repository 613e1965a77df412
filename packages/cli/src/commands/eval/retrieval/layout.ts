import { alignColumns, decimal, percent } from "../../../output/figures.js";
import type { Layout } from "../../../output/print.js";

const FIGURES = ["p1", "p5", "queries", "answered", "coverage"] as const;

type Report = Record<(typeof FIGURES)[number], number> & { wordCoverage: number[] };

export const layout: Layout<Report> = {
  text: ({ p1, p5, queries, answered, coverage, wordCoverage }) =>
    alignColumns([
      ["P@1", decimal(p1)],
      ["P@5", decimal(p5)],
      ["coverage", `${percent(coverage)} (${answered} of ${queries} queries answered)`],
      ["known words", wordCoverage.map(percent).join(", ")],
    ]),
  columns: [...FIGURES, "source_coverage", "target_coverage"],
  rows: (report) => [[...FIGURES.map((figure) => report[figure]), ...report.wordCoverage]],
  record: (report) => report,
};
