import { writeOutput } from "@clsts/formats/node";
import { type Command, Option } from "commander";
import { listFiles } from "../../input/documents.js";
import { resultTag } from "../../input/language-tag.js";
import { TEXT_COLUMNS_HELP } from "../../input/texts.js";
import { examples } from "../../options/examples.js";
import { addInputOptions } from "../../options/input.js";
import type { OutputFlags } from "../../options/output.js";
import { addOutputOptions, FORMATS } from "../../options/output.js";
import { addScoringOptions } from "../../options/scoring.js";
import { decimalNumber } from "../../options/values.js";
import { formatOf } from "../../output/format-of.js";
import { memoryChunks } from "../../output/memory.js";
import { print } from "../../output/print.js";
import { addQueueOptions } from "../../queue/options.js";
import { mineLayout } from "./layout.js";
import { type MineFlags, mineFiles } from "./mine-files.js";

const ALL_FORMATS = [...FORMATS, "tmx"] as const;

type Flags = MineFlags & OutputFlags<(typeof ALL_FORMATS)[number]>;

export function define(command: Command): void {
  command
    .summary("find the sentences of two unaligned texts that translate each other")
    .description(
      "Find parallel sentences in two texts or folders, in any order. A pair is kept when each " +
        "sentence is the other's best match and stands out from its rivals.",
    )
    .argument("<a>", "a file of one sentence a line, a document, a folder, or - for standard input")
    .argument("<b>", "the same in the other language")
    .option(
      "--minimum-confidence <p>",
      "the least to keep, from 0 to 1; higher is stricter (default: 0.5)",
      decimalNumber,
    )
    .addOption(
      new Option("--threshold <score>", "instead keep every pair with this score or more")
        .argParser(decimalNumber)
        .conflicts("minimumConfidence"),
    )
    .option("--copies", "also pair sentences that are the same on both sides")
    .option("--keep-all", "keep the pairs that have no words, are untranslated or repeat")
    .option("--lines", "take each line as one sentence (default: detected)")
    .addOption(
      new Option("--sentences", "split plain text into sentences").conflicts(["lines", "columns"]),
    )
    .addHelpText(
      "after",
      examples(
        "mine german.txt english.txt",
        "mine site/de site/en --minimum-confidence 0.9 --out memory.tmx",
        "mine spanish.txt english.txt --scorer optimal --threshold 0.6 --format tsv",
      ),
    )
    .action(run);
  addScoringOptions(
    command,
    "It gives each pair its score, and drops a pair that it gives none or 0, or to which it prefers a rival",
  );
  addQueueOptions(command);
  addInputOptions(command, TEXT_COLUMNS_HELP);
  addOutputOptions(command, ALL_FORMATS);
}

async function run(a: string, b: string, flags: Flags): Promise<void> {
  const collections = [
    { path: a, files: await listFiles([a]) },
    { path: b, files: await listFiles([b]) },
  ];
  const { out = "-", format = formatOf(out, ALL_FORMATS) } = flags;

  async function* results() {
    yield (await mineFiles(collections, flags)).pairs;
  }
  async function* memory() {
    const { pairs, languages } = await mineFiles(collections, flags);
    const tags = [flags.from, flags.to].map((given, side) => resultTag(given, languages[side]));
    const units = pairs.map(({ source, target, score }) => ({
      source: source.text,
      target: target.text,
      score,
    }));
    yield* memoryChunks(units, tags, flags);
  }
  if (format === "tmx") return writeOutput(out, memory());
  const hasFolder = collections.some(({ path, files }) => path !== files[0]);
  await print(results(), mineLayout(hasFolder), { out, format });
}
