import { basename } from "node:path";
import {
  evaluateSimilarity,
  type ScatterPoint,
  scatterPlot,
  similarityIntervals,
} from "@clsts/eval";
import { writeOutput } from "@clsts/formats/node";
import { type Command, InvalidArgumentError } from "commander";
import { examples } from "../../../options/examples.js";
import type { InputFlags } from "../../../options/input.js";
import { addInputOptions } from "../../../options/input.js";
import type { OutputFlags } from "../../../options/output.js";
import { addOutputOptions } from "../../../options/output.js";
import { addScoringOptions, type ScoringFlags } from "../../../options/scoring.js";
import { wholeNumber } from "../../../options/values.js";
import { showProgress, warn } from "../../../output/messages.js";
import { print } from "../../../output/print.js";
import { meanCoverage } from "../../../scoring/mean-coverage.js";
import { scorePairs } from "../../../scoring/score-pairs.js";
import { type Bounds, type SimilarityReport, similarityLayout } from "./layout.js";
import { readRatedSet } from "./rated-set.js";

type Flags = ScoringFlags &
  InputFlags &
  OutputFlags & { samples: number; seed: number; plot?: string };
type Files = [pairs: string, gold?: string];

export function define(command: Command): void {
  command
    .summary("correlate scores with gold scores")
    .description("Correlate scores with gold scores. Pairs with no score lower the coverage.")
    .argument("<file>", "a TSV or CSV table of two texts and a gold score, or - for standard input")
    .argument("[gold]", "the gold scores, if the table has none: one a line, blank if unrated")
    .option(
      "--samples <n>",
      "resamples for the 95% intervals; 0 for none",
      wholeNumber(0, 1_000_000),
      1000,
    )
    .option("--seed <n>", "the random seed of the resampling", wholeNumber(0), 0)
    .option("--plot <file>", "also draw the scores against the gold scores, as SVG", svgPath)
    .addHelpText(
      "after",
      examples(
        "eval sts rated.tsv --from es --to en",
        "eval sts STS.input.txt STS.gs.txt --plot scores.svg",
        "eval sts rated.csv --columns 6,7,5 --scorer optimal --drop-frequent 100",
      ),
    )
    .action((file: string, gold: string | undefined, flags: Flags) =>
      print(evaluate([file, gold], flags), similarityLayout, flags),
    );
  addScoringOptions(command);
  addInputOptions(
    command,
    "the two texts and the gold score, by name or number (default: detected)",
  );
  addOutputOptions(command);
}

function svgPath(path: string): string {
  if (/\.svg$/i.test(path)) return path;
  throw new InvalidArgumentError("The plot is SVG. End its name in .svg.");
}

async function* evaluate(files: Files, flags: Flags) {
  const { report, points } = await measure(files, flags);
  if (flags.plot !== undefined) {
    const title = files[0] === "-" ? undefined : basename(files[0]);
    await writeOutput(flags.plot, [scatterPlot(points, { title })]);
  }
  yield [report];
}

async function measure(files: Files, flags: Flags) {
  const set = await readRatedSet(files, flags);
  const points: (ScatterPoint & { coverage: number[] })[] = [];
  for await (const batch of scorePairs(set, flags)) {
    for (const { score, gold, coverage, line } of batch) {
      points.push({ score, gold, coverage, label: `line ${line}` });
    }
  }
  const scores = points.map(({ score }) => score);
  const gold = points.map((point) => point.gold);
  const report: SimilarityReport = {
    ...evaluateSimilarity(scores, gold),
    wordCoverage: [0, 1].map((side) => meanCoverage(points.map(({ coverage }) => coverage[side]))),
    unrated: set.unrated,
    ...bounds(scores, gold, flags),
  };
  return { report, points };
}

function bounds(scores: (number | null)[], gold: number[], { samples, seed }: Flags): Bounds {
  if (samples === 0) {
    return { pearsonLow: null, pearsonHigh: null, spearmanLow: null, spearmanHigh: null };
  }
  const onProgress = showProgress("Resampling:");
  const { pearson, spearman } = similarityIntervals(scores, gold, { samples, seed, onProgress });
  if (pearson.undefinedSamples > 0) {
    warn(
      `${pearson.undefinedSamples} of ${samples} resamples have no correlation and are left out ` +
        "of the intervals. Reliable intervals need more pairs that differ.",
    );
  }
  return {
    pearsonLow: pearson.low,
    pearsonHigh: pearson.high,
    spearmanLow: spearman.low,
    spearmanHigh: spearman.high,
  };
}
