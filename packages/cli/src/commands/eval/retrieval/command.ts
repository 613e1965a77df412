import { evaluateRetrieval } from "@clsts/eval";
import type { Command } from "commander";
import { entriesOf } from "../../../input/corpus.js";
import { keepParallel } from "../../../input/parallel.js";
import { isBlank, readSides, TEXT_COLUMNS_HELP } from "../../../input/texts.js";
import { examples } from "../../../options/examples.js";
import type { InputFlags } from "../../../options/input.js";
import { addInputOptions } from "../../../options/input.js";
import type { OutputFlags } from "../../../options/output.js";
import { addOutputOptions } from "../../../options/output.js";
import { addScoringOptions } from "../../../options/scoring.js";
import { print } from "../../../output/print.js";
import { meanCoverage } from "../../../scoring/mean-coverage.js";
import { openScorer } from "../../../scoring/scorer.js";
import { EXACT_HELP, type SearchFlags, searchFile } from "../../../scoring/search-files.js";
import { layout } from "./layout.js";

type Flags = Omit<SearchFlags, "top"> & InputFlags & OutputFlags;

export function define(command: Command): void {
  command
    .summary("measure how often search finds a line's translation")
    .description(
      "Measure how often search ranks a line's translation first, and in the first five.",
    )
    .argument("<a>", "the queries, one a line, or - for standard input")
    .argument("<b>", "their translations, on the same lines")
    .option("--exact", EXACT_HELP)
    .addHelpText(
      "after",
      examples(
        "eval retrieval talks.de talks.en --from de --to en",
        "eval retrieval memory.tsv memory.tsv --columns 1,2",
      ),
    )
    .action((a: string, b: string, flags: Flags) => print(evaluate([a, b], flags), layout, flags));
  addScoringOptions(command);
  addInputOptions(command, TEXT_COLUMNS_HELP);
  addOutputOptions(command);
}

async function* evaluate(paths: [string, string], flags: Flags) {
  await openScorer(flags);
  const files = keepParallel(await readSides(paths, flags));
  const corpus = { name: files[1].name, entries: entriesOf([files[1].texts]) };
  const { answers, corpusCoverage } = await searchFile(files[0], corpus, { ...flags, top: 5 });
  const coverages = answers.filter((answer) => !isBlank(answer)).map(({ coverage }) => coverage);
  const indexOfLine = new Map(files[1].texts.map(({ line }, index) => [line, index]));
  const rankings = answers.map(({ matches }) =>
    matches.map(({ line }) => indexOfLine.get(line) ?? -1),
  );
  yield [
    { ...evaluateRetrieval(rankings), wordCoverage: [meanCoverage(coverages), corpusCoverage] },
  ];
}
