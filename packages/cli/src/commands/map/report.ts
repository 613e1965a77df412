import type { TranslationAccuracy } from "@clsts/mapping";
import { alignColumns, decimal, integer, percent } from "../../output/figures.js";
import { warn } from "../../output/messages.js";
import type { Layout } from "../../output/print.js";

export interface MapReport {
  method: string;
  /** Of the side that has more. */
  dimensions: number;
  used: number;
  /** Phrases, repeats, and lines with no pair. */
  skipped: number;
  unknown: number;
  learning?: { seeds: number; induced: number; confidence: number; failed: boolean };
  accuracy?: TranslationAccuracy;
  /** With `--test`, how many of its words were fitted on. Absent if the words were held out. */
  overlap?: number;
  pack?: { words: number; bytes: number };
}

/** Below this many pairs for each dimension, a fit mostly learns its pairs by heart. */
const PAIRS_PER_DIMENSION = 3;
const MINIMUM_USEFUL_P1 = 0.05;
/** A mapping that gets half of all words right misses five in a row once in 32 times. */
const MINIMUM_TELLING_TEST = 5;

const precision = (share: number | null) =>
  share === null ? "none" : `${(100 * share).toFixed(1)}%`;

function record({ method, used, skipped, unknown, learning, accuracy, pack }: MapReport) {
  const { p1 = null, p5 = null, coverage = null, tested = 0 } = accuracy ?? {};
  return { method, used, skipped, unknown, p1, p5, coverage, tested, ...learning, ...pack };
}

const COLUMNS = [
  "method",
  "used",
  "skipped",
  "unknown",
  "p1",
  "p5",
  "coverage",
  "tested",
  "induced",
  "confidence",
] as const;

export const mapLayout: Layout<MapReport> = {
  text({ method, used, skipped, unknown, learning, accuracy, overlap, pack }) {
    const rows = [["method", method]];
    if (used > 0)
      rows.push([
        "pairs",
        `${integer(used)} used, ${integer(skipped)} skipped, ${integer(unknown)} unknown`,
      ]);
    if (learning) {
      rows.push(
        [
          "self-learning",
          `${integer(learning.induced)} pairs from ${integer(learning.seeds)} seeds`,
        ],
        ["confidence", decimal(learning.confidence)],
      );
    }
    if (accuracy) {
      const words = `${integer(accuracy.tested)} of ${integer(accuracy.words)} ${overlap === undefined ? "held-out" : "test"} words`;
      rows.push(
        ["P@1", precision(accuracy.p1)],
        ["P@5", precision(accuracy.p5)],
        ["coverage", `${percent(accuracy.coverage)} (${words})`],
      );
    } else rows.push(["P@1", "not measured: give --test FILE"]);
    if (pack)
      rows.push(["pack", `${integer(pack.words)} words, ${(pack.bytes / 1e6).toFixed(2)} MB`]);
    return alignColumns(rows);
  },
  columns: [...COLUMNS],
  rows: (report) => [COLUMNS.map((column) => record(report)[column])],
  record,
};

/** Says what would make a user wrong to trust the mapping, or its figures. */
export function warnAbout({ dimensions, used, learning, accuracy, overlap }: MapReport): void {
  const needed = PAIRS_PER_DIMENSION * dimensions;
  if (!learning && used < needed) {
    warn(
      `TOO FEW PAIRS: ${integer(used)} are not enough for ${dimensions} dimensions. Give at least ${integer(needed)}, or add --self-learn.`,
    );
  }
  if (learning?.failed) {
    warn(
      "SELF-LEARNING FAILED: words find no clear matches, so the mapping is probably useless. Give a dictionary of frequent words, or try another --start.",
    );
  }
  if (accuracy?.p1 === null) {
    warn(
      "No test word has both a vector and a translation among the candidates, so nothing was measured.",
    );
  } else if (accuracy && accuracy.p1 < MINIMUM_USEFUL_P1) {
    const advice =
      accuracy.tested < MINIMUM_TELLING_TEST
        ? `That rests on a test of only ${accuracy.tested}, so measure more words with --test FILE.`
        : "Check the dictionary's languages and columns, and that the vectors come from enough text.";
    warn(`ACCURACY IS NEAR ZERO: P@1 is ${precision(accuracy.p1)}. ${advice}`);
  }
  if (overlap)
    warn(`${integer(overlap)} test words were also fitted on, so the figures are too high.`);
}
