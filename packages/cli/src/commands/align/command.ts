import { writeOutput } from "@clsts/formats/node";
import { type Command, Option } from "commander";
import { usageError } from "../../errors.js";
import { addScoringOptions, examples, FORMATS, type ScoringFlags } from "../../options/groups.js";
import { formatOf } from "../../output/format-of.js";
import { print } from "../../output/print.js";
import { refuseScorer } from "../../scoring/scorer.js";
import { alignFiles } from "./align-files.js";
import { layout, tmx } from "./layout.js";
import { page } from "./page.js";
import { type Document, readDocuments } from "./read-documents.js";
import { subtitles } from "./subtitles.js";

const ALL_FORMATS = [...FORMATS, "tmx", "srt", "vtt", "html"] as const;

type Format = (typeof ALL_FORMATS)[number];

interface Flags extends ScoringFlags {
  lines?: boolean;
  encoding?: string;
  format?: Format;
  out?: string;
}

export function define(command: Command): void {
  command
    .summary("align the sentences of a document and its translation")
    .description(
      "Align a document and its translation, in order. A group has up to 5 sentences on a side, " +
        "or none on one side where text was left out. Subtitles are aligned cue by cue.",
    )
    .argument(
      "<source>",
      "a text, HTML, Markdown, DOCX, SRT or WebVTT file, or - for standard input",
    )
    .argument("<target>", "its translation")
    .addHelpText(
      "after",
      examples(
        "align buch.txt book.txt --out book.html",
        "align vertrag.docx contract.docx --from de --to en --out contract.tmx",
        "align film.de.srt film.en.srt --out film.both.srt",
        "align german.txt english.txt --lines --format jsonl",
      ),
    )
    .action(run);
  addScoringOptions(command, "It gives each group its score, and does not change the alignment");
  // The model is fitted to word vectors. These stay defined so that their refusal can say so.
  for (const option of command.options) if (option.name().startsWith("encoder")) option.hideHelp();
  const format = new Option("--format <name>", "by default the extension of --out, or text");
  command
    .optionsGroup("Input:")
    .option("--lines", "the files already have one sentence a line")
    .option("--encoding <name>", "such as windows-1251 (default: detected)")
    .optionsGroup("Output:")
    .addOption(format.choices(ALL_FORMATS))
    .option("--out <file>", "write here, whole or not at all (default: standard output)");
}

async function run(source: string, target: string, flags: Flags): Promise<void> {
  if (flags.encoder ?? flags.encoderLevel ?? flags.encoderPrecision) {
    throw usageError("align works with packs and word vectors only. Leave out --encoder.");
  }
  const { out = "-", format = formatOf(out, ALL_FORMATS) } = flags;
  if (format === "srt" || format === "vtt") refuseScorer(flags, format);

  async function align() {
    const documents = await readDocuments([source, target], flags);
    if (format === "srt" || format === "vtt") assertTimed(documents);
    return alignFiles(documents, flags);
  }

  if (format === "text" || format === "tsv" || format === "jsonl") {
    async function* groups() {
      yield (await align()).groups;
    }
    return print(groups(), layout, { out, format });
  }
  async function* chunks() {
    const alignment = await align();
    if (format === "srt" || format === "vtt") yield* subtitles(alignment.groups, format);
    else yield* format === "tmx" ? tmx(alignment) : page(alignment);
  }
  await writeOutput(out, chunks());
}

function assertTimed(documents: Document[]): void {
  if (documents.some(({ units }) => units?.[0]?.times)) return;
  throw usageError(
    "Subtitles need timings. Give an SRT or WebVTT file, or choose another --format.",
  );
}
