import { formatTable, type TableFormat } from "@clsts/eval";
import { reproducePaperA } from "@clsts/eval/internal";
import { writeOutput } from "@clsts/formats/node";
import { loadScorer } from "@clsts/scorers";
import { type Command, Option } from "commander";
import {
  examples,
  repeated,
  type ScoringFlags,
  setting,
  wholeNumber,
} from "../../../options/groups.js";
import { clearProgress, showProgress } from "../../../output/messages.js";
import { type AddedScorerFlags, addedScorers } from "../added-scorers.js";
import { tableFormat } from "../table-format.js";
import { openPaperAData, type PaperAFolders } from "./data.js";

interface Flags extends PaperAFolders, AddedScorerFlags, Pick<ScoringFlags, "dropFrequent"> {
  format?: TableFormat;
  out?: string;
}

export function define(command: Command): void {
  const format = new Option("--format <name>", "by default the extension of --out, or text");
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
    .option("--vectors <folder>", "raw vectors as LANGUAGE.bin, for the paper's own pipeline")
    .option("--drop-frequent <n>", "leave out each language's n commonest words", wholeNumber(0))
    .optionsGroup("More scorers:")
    .option("--plugin <module>", "a module whose scorer is added; repeatable", repeated(String))
    .option("--scorer <name>", "add a built-in or a plugin's scorer; repeatable", repeated(String))
    .option("--scorer-option <key=value>", "for the added scorers; repeatable", repeated(setting))
    .optionsGroup("Output:")
    .addOption(format.choices(["text", "markdown", "json"]))
    .option("--out <file>", "write here, whole or not at all (default: standard output)")
    .addHelpText(
      "after",
      examples(
        "eval paper-a --data data --vectors vectors --out paper-a.md",
        "eval paper-a --data data --plugin mine.mjs",
      ),
    )
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const { out = "-", dropFrequent } = flags;
  const format = tableFormat(flags);

  async function* chunks() {
    const scorers = await Promise.all((await addedScorers(flags)).map(loadScorer));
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
