import type { SimilarityEvaluation } from "@clsts/eval";
import { alignColumns, decimal, percent } from "../../../output/figures.js";
import type { Layout } from "../../../output/print.js";

const FIGURES = ["pearson", "spearman", "pairs", "scored", "coverage"] as const;
const BOUNDS = ["pearsonLow", "pearsonHigh", "spearmanLow", "spearmanHigh"] as const;

/** The ends of the 95% intervals, or `null` where none were asked for. */
export type Bounds = Record<(typeof BOUNDS)[number], number | null>;

export interface SimilarityReport extends SimilarityEvaluation, Bounds {
  wordCoverage: number[];
  unrated: number;
}

export const similarityLayout: Layout<SimilarityReport> = {
  text: (report) =>
    alignColumns([
      ["Pearson", withInterval(report.pearson, report.pearsonLow, report.pearsonHigh)],
      ["Spearman", withInterval(report.spearman, report.spearmanLow, report.spearmanHigh)],
      [
        "coverage",
        `${percent(report.coverage)} (${report.scored} of ${report.pairs} pairs scored)`,
      ],
      ["known words", report.wordCoverage.map(percent).join(", ")],
      ...(report.unrated > 0 ? [["unrated", `${report.unrated} more, with no gold score`]] : []),
    ]),
  columns: [
    ...FIGURES,
    ...["source_coverage", "target_coverage", "unrated"],
    ...["pearson_low", "pearson_high", "spearman_low", "spearman_high"],
  ],
  rows: (report) => [
    [
      ...FIGURES.map((figure) => report[figure]),
      ...report.wordCoverage,
      report.unrated,
      ...BOUNDS.map((bound) => report[bound]),
    ],
  ],
  record: (report) => report,
};

function withInterval(figure: number, low: number | null, high: number | null): string {
  const interval = low === null ? "" : ` (95% interval ${decimal(low)} to ${decimal(high)})`;
  return decimal(figure) + interval;
}
