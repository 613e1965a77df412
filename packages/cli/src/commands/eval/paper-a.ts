import type { PaperASettings } from "@clsts/papers";
import type { Command } from "commander";
import { examples } from "../../options/examples.js";
import { addEncodingOption } from "../../options/input.js";
import { addOutputOptions } from "../../options/output.js";
import { dropFrequentOption } from "../../options/scoring.js";
import { type AddedScorerFlags, addedScorers, addScorerListOptions } from "./added-scorers.js";
import { type PaperFlags, printExperiment, TABLE_FORMATS } from "./papers.js";

type Flags = Omit<PaperASettings, "added"> & AddedScorerFlags & PaperFlags;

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

function run(flags: Flags): Promise<void> {
  return printExperiment(flags, async ({ runPaperA }, workbench) => {
    const json = await runPaperA({ ...flags, added: await addedScorers(flags) }, workbench);
    return { json, tables: Object.values(json) };
  });
}
