import { formatTable, type TableFormat } from "@clsts/eval";
import { reproducePaperA } from "@clsts/eval/internal";
import { writeOutput } from "@clsts/formats/node";
import { loadScorer } from "@clsts/scorers";
import type { Command } from "commander";
import { examples } from "../../../options/examples.js";
import { addEncodingOption } from "../../../options/input.js";
import type { OutputFlags } from "../../../options/output.js";
import { addOutputOptions } from "../../../options/output.js";
import { dropFrequentOption, type ScoringFlags } from "../../../options/scoring.js";
import { formatOf } from "../../../output/format-of.js";
import { clearProgress, showProgress } from "../../../output/messages.js";
import {
  type AddedScorerFlags,
  addedScorers,
  addScorerListOptions,
  TABLE_FORMATS,
} from "../experiment.js";
import { openPaperAData, type PaperAFolders } from "./data.js";

type Flags = PaperAFolders &
  AddedScorerFlags &
  Pick<ScoringFlags, "dropFrequent"> &
  OutputFlags<TableFormat>;

export function define(command: Command): void {
  command
    .summary("repeat the experiments of Glavaš et al.")
    .description(
      "Repeat the experiments of Glavaš et al. with their pipeline and with the packs: text " +
        "similarity, significance, word translation, SimLex-999 and dictionary size; and, on " +
        "stand-ins made from NTREX, parallel sentences and plagiarism.",
    )
    .requiredOption(
      "--data <folder>",
      "holds sts/NAME.LANGUAGE-en.tsv, dictionaries/muse/LANGUAGE-en.tsv, retrieval/ntrex and tuning/flores-dev",
    )
    .option("--vectors <folder>", "holds LANGUAGE.bin, unaligned, for the paper's own pipeline")
    .addOption(dropFrequentOption())
    .addHelpText(
      "after",
      examples(
        "eval paper-a --data data --vectors vectors --out paper-a.md",
        "eval paper-a --data data --plugin mine.mjs",
      ),
    )
    .action(run);
  addScorerListOptions(command);
  addEncodingOption(command);
  addOutputOptions(command, TABLE_FORMATS);
}

async function run(flags: Flags): Promise<void> {
  const { out = "-", format = formatOf(out, TABLE_FORMATS), dropFrequent } = flags;

  async function* chunks() {
    const scorers = await Promise.all(
      (await addedScorers(flags)).map((request) => loadScorer(request)),
    );
    const onProgress = showProgress("Languages");
    const data = await openPaperAData(flags);
    const tables = await reproducePaperA(data, { scorers, dropFrequent, onProgress });
    clearProgress();
    yield format === "json"
      ? `${JSON.stringify(tables, null, 2)}\n`
      : Object.values(tables)
          .map((table) => formatTable(table, format))
          .join("\n");
  }
  await writeOutput(out, chunks());
}
