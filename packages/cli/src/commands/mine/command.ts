import { writeTranslations } from "@clsts/formats";
import { parseDecimal } from "@clsts/formats/internal";
import { writeOutput } from "@clsts/formats/node";
import { type Command, InvalidArgumentError, Option } from "commander";
import { listFiles } from "../../input/documents.js";
import { TEXT_COLUMNS_HELP } from "../../input/texts.js";
import { addInputOptions, addScoringOptions, examples, FORMATS } from "../../options/groups.js";
import { decimal } from "../../output/figures.js";
import { formatOf } from "../../output/format-of.js";
import { type Layout, print } from "../../output/print.js";
import { addQueueOptions } from "../../queue/options.js";
import { languageTag } from "../../scoring/scorer.js";
import { type Found, type MineFlags, mineFiles, type Sentence } from "./mine-files.js";

const ALL_FORMATS = [...FORMATS, "tmx"] as const;

interface Flags extends MineFlags {
  format?: (typeof ALL_FORMATS)[number];
  out?: string;
}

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
      "--confidence <p>",
      "the least to keep, from 0 to 1; higher is stricter (default: 0.35)",
      number,
    )
    .addOption(
      new Option("--threshold <score>", "instead keep every pair with this score or more")
        .argParser(number)
        .conflicts("confidence"),
    )
    .option("--copies", "also pair sentences that are the same on both sides")
    .option("--lines", "take each line as one sentence (default: detected)")
    .addOption(
      new Option("--sentences", "split plain text into sentences").conflicts(["lines", "columns"]),
    )
    .addHelpText(
      "after",
      examples(
        "mine german.txt english.txt",
        "mine site/de site/en --confidence 0.9 --out memory.tmx",
        "mine spanish.txt english.txt --scorer optimal --threshold 0.6 --format tsv",
      ),
    )
    .action(run);
  addScoringOptions(
    command,
    "It gives each pair its score, and a pair with none is dropped. It chooses the pairs only with --threshold",
  );
  addQueueOptions(command);
  addInputOptions(command, TEXT_COLUMNS_HELP);
  const format = new Option("--format <name>", "by default the extension of --out, or text");
  command
    .optionsGroup("Output:")
    .addOption(format.choices(ALL_FORMATS))
    .option("--out <file>", "write here, whole or not at all (default: standard output)");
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
    const [from, to] = [flags.from, flags.to].map((given, side) =>
      languageTag(given, languages[side]),
    );
    const units = pairs.map(({ source, target, score }) => ({
      source: source.text,
      target: target.text,
      score,
    }));
    yield* writeTranslations(units, { format: "tmx", from, to });
  }
  if (format === "tmx") return writeOutput(out, memory());
  const hasFolder = collections.some(({ path, files }) => path !== files[0]);
  await print(results(), layout(hasFolder), { out, format });
}

function number(text: string): number {
  const value = parseDecimal(text);
  if (value === undefined) throw new InvalidArgumentError("Give a number, such as 0.6.");
  return value;
}

function layout(showsFiles: boolean): Layout<Found> {
  const shown = ({ file, line, text }: Sentence) =>
    `  ${showsFiles ? `${file}:` : ""}${line}: ${text}`;
  return {
    text: ({ source, target, score, confidence }) => [
      `score ${decimal(score)}${confidence === undefined ? "" : `  confidence ${decimal(confidence)}`}`,
      shown(source),
      shown(target),
      "",
    ],
    columns: [
      "source",
      "target",
      "score",
      "margin",
      "confidence",
      "source_line",
      "target_line",
      "source_file",
      "target_file",
    ],
    rows: ({ source, target, score, margin, confidence }) => [
      [
        source.text,
        target.text,
        score,
        margin,
        confidence,
        source.line,
        target.line,
        source.file,
        target.file,
      ],
    ],
    record: ({ source, target, ...figures }) => ({
      source: source.line,
      target: target.line,
      ...figures,
      sourceText: source.text,
      targetText: target.text,
      sourceFile: source.file,
      targetFile: target.file,
    }),
  };
}
