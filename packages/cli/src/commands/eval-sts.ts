import { evaluateSimilarity } from "@clsts/eval";
import type { Command } from "commander";
import { readRatedPairs } from "../input/pairs.js";
import {
  addInputOptions,
  addOutputOptions,
  addScoringOptions,
  examples,
  type InputFlags,
  type OutputFlags,
  type ScoringFlags,
} from "../options.js";
import { evaluationLayout, meanCoverage } from "../output/evaluation-layout.js";
import { decimal, percent } from "../output/figures.js";
import { print } from "../output/print.js";
import { scorePairs } from "../score-pairs.js";
import { scoringFiles } from "../scoring.js";

type Flags = ScoringFlags & InputFlags & OutputFlags;

export function define(command: Command): void {
  command
    .summary("correlate scores with gold scores")
    .description("Correlate scores with gold scores. Pairs with no score lower the coverage.")
    .argument("<file>", "a TSV or CSV table of two texts and a gold score, or - for standard input")
    .addHelpText(
      "after",
      examples(
        "eval sts rated.tsv --from es --to en",
        "eval sts rated.csv --columns 6,7,5 --scorer optimal --drop-frequent 100",
      ),
    )
    .action((file: string, flags: Flags) =>
      print(evaluate(file, flags), layout, { ...flags, inputs: [file, ...scoringFiles(flags)] }),
    );
  addScoringOptions(command);
  addInputOptions(
    command,
    "the two texts and the gold score, by name or number (default: detected)",
  );
  addOutputOptions(command);
}

async function* evaluate(file: string, flags: Flags) {
  const pairs: { score: number | null; gold: number; coverage: number[] }[] = [];
  for await (const batch of scorePairs(await readRatedPairs(file, flags), flags)) {
    for (const { score, gold, coverage } of batch) pairs.push({ score, gold, coverage });
  }
  const evaluation = evaluateSimilarity(
    pairs.map(({ score }) => score),
    pairs.map(({ gold }) => gold),
  );
  const wordCoverage = [0, 1].map((side) =>
    meanCoverage(pairs.map(({ coverage }) => coverage[side])),
  );
  yield [{ ...evaluation, wordCoverage }];
}

const layout = evaluationLayout(
  ["pearson", "spearman", "pairs", "scored", "coverage"],
  (result) => [
    ["Pearson", decimal(result.pearson)],
    ["Spearman", decimal(result.spearman)],
    ["coverage", `${percent(result.coverage)} (${result.scored} of ${result.pairs} pairs scored)`],
  ],
);
