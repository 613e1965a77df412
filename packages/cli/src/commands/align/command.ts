import { alignmentHtml } from "@clsts/align/internal";
import { writeOutput } from "@clsts/formats/node";
import { isFolder } from "@clsts/formats/node/internal";
import type { Command } from "commander";
import { usageError } from "../../errors.js";
import { DOCUMENT_FORMATS } from "../../input/documents.js";
import { examples } from "../../options/examples.js";
import { addEncodingOption } from "../../options/input.js";
import type { OutputFlags } from "../../options/output.js";
import { addOutputOptions, FORMATS } from "../../options/output.js";
import { addScoringOptions, type ScoringFlags } from "../../options/scoring.js";
import { formatOf } from "../../output/format-of.js";
import { print } from "../../output/print.js";
import { refuseScorer } from "../../scoring/scorer.js";
import { alignFiles } from "./align-files.js";
import { folderLayout, layout, tmx } from "./layout.js";
import { type Document, readDocuments } from "./read-documents.js";
import { subtitles } from "./subtitles.js";

const ALL_FORMATS = [...FORMATS, "tmx", "srt", "vtt", "html"] as const;

interface Flags extends ScoringFlags, OutputFlags<(typeof ALL_FORMATS)[number]> {
  lines?: boolean;
  keepAll?: boolean;
  encoding?: string;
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
      `a ${DOCUMENT_FORMATS} file, a folder of chapters, or - for standard input`,
    )
    .argument("<target>", "its translation")
    .addHelpText(
      "after",
      examples(
        "align buch.txt book.txt --out book.html",
        "align vertrag.docx contract.docx --from de --to en --out contract.tmx",
        "align handbuch/ manual/ --out manual.tmx",
        "align film.de.srt film.en.srt --out film.both.srt",
        "align german.txt english.txt --lines --format jsonl",
      ),
    )
    .action(run);
  addScoringOptions(command, "It gives each group its score, and does not change the alignment");
  // The model is fitted to word vectors. These stay defined so that their refusal can say so.
  for (const option of command.options) if (option.name().startsWith("encoder")) option.hideHelp();
  addEncodingOption(command);
  command.option("--lines", "take each line as one sentence");
  addOutputOptions(command, ALL_FORMATS);
  command.option(
    "--keep-all",
    "in TMX, keep the pairs that have no words, are untranslated or repeat",
  );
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
    return print(groups(), [source, target].some(isFolder) ? folderLayout : layout, {
      out,
      format,
    });
  }
  async function* chunks() {
    const alignment = await align();
    if (format === "srt" || format === "vtt") yield* subtitles(alignment.groups, format);
    else yield* format === "tmx" ? tmx(alignment, flags) : alignmentHtml(alignment);
  }
  await writeOutput(out, chunks());
}

function assertTimed(documents: Document[]): void {
  if (documents.some((document) => document.isFolder)) {
    throw usageError(
      "Subtitles are written for two files, not for folders. Align each pair alone.",
    );
  }
  if (documents.some(({ chapters: [{ units }] }) => units?.[0]?.times)) return;
  throw usageError(
    "Subtitles need timings. Give an SRT or WebVTT file, or choose another --format.",
  );
}
