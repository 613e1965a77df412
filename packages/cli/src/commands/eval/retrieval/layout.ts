import { alignColumns, percent } from "../../../output/figures.js";
import type { Layout } from "../../../output/print.js";

/** What every evaluation reports: for each side, the mean share of a text's words that are known. */
interface WordCoverage {
  wordCoverage: number[];
}

export function meanCoverage(coverages: number[]): number {
  return coverages.reduce((sum, share) => sum + share, 0) / Math.max(1, coverages.length);
}

/** The layout of one evaluation. `describe` gives the labels and values of the text format. */
export function evaluationLayout<Figure extends string>(
  figures: Figure[],
  describe: (result: Record<Figure, number>) => string[][],
): Layout<Record<Figure, number> & WordCoverage> {
  return {
    text: (result) =>
      alignColumns([
        ...describe(result),
        ["known words", result.wordCoverage.map(percent).join(", ")],
      ]),
    columns: [...figures, "source_coverage", "target_coverage"],
    rows: (result) => [[...figures.map((figure) => result[figure]), ...result.wordCoverage]],
    record: (result) => result,
  };
}
