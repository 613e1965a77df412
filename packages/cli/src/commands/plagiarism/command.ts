import { findPassages } from "@clsts/align";
import { writeOutput } from "@clsts/formats/node";
import { search } from "@clsts/search/node";
import type { Command } from "commander";
import { listFiles } from "../../input/documents.js";
import { examples } from "../../options/examples.js";
import { addEncodingOption } from "../../options/input.js";
import type { OutputFlags } from "../../options/output.js";
import { addOutputOptions, FORMATS } from "../../options/output.js";
import {
  addLanguageOptions,
  addScorerOptions,
  type ScorerFlags,
  threadsOption,
} from "../../options/scoring.js";
import { positiveNumber } from "../../options/values.js";
import { formatOf } from "../../output/format-of.js";
import { inform, showProgress } from "../../output/messages.js";
import { print } from "../../output/print.js";
import { chosenScorer, refuseScorer } from "../../scoring/scorer.js";
import { type DocumentFlags, openDocuments } from "./documents.js";
import { htmlReport } from "./html.js";
import { layout } from "./layout.js";
import { panXml } from "./pan.js";
import { CAVEAT, findingsOf, type Report, summarize } from "./report.js";

const ALL_FORMATS = [...FORMATS, "pan", "html"] as const;

interface Flags extends DocumentFlags, ScorerFlags, OutputFlags<(typeof ALL_FORMATS)[number]> {
  minimumEvidence?: number;
  threads?: number;
}

export function define(command: Command): void {
  command
    .summary("find a document's passages that translate other documents")
    .description(
      `Find the passages of a document that say, sentence by sentence, what a source says. ${CAVEAT}`,
    )
    .argument("<suspect>", "a text, HTML, Markdown, DOCX or subtitle file, or - for standard input")
    .argument("<source...>", "such files, or folders of them, in any mix of languages")
    .option(
      "--minimum-evidence <n>",
      "what a passage needs (default: 7, two or three sentences; 4 shows single ones)",
      positiveNumber,
    )

    .addHelpText(
      "after",
      examples(
        "plagiarism essay.docx sources/",
        "plagiarism essay.txt artikel.txt articulo.html --out report.html",
        "plagiarism suspicious.txt sources/ --from en --format pan",
      ),
    )
    .action(run);
  addLanguageOptions(command, ["the suspect", "all the sources"]);
  addScorerOptions(
    command,
    "It gives the reported scores. Passages and their evidence always come from weighted",
  );
  command.addOption(threadsOption());
  addEncodingOption(command);
  addOutputOptions(command, ALL_FORMATS);
}

async function run(suspect: string, sources: string[], flags: Flags): Promise<void> {
  const { out = "-", format = formatOf(out, ALL_FORMATS) } = flags;
  if (format === "pan") refuseScorer(flags, format);
  const files = await listFiles(sources);

  async function* findings() {
    yield findingsOf(await investigate(suspect, files, flags));
  }
  async function* page(write: (report: Report) => Iterable<string>) {
    yield* write(await investigate(suspect, files, flags));
  }
  if (format === "html") await writeOutput(out, page(htmlReport));
  else if (format === "pan") await writeOutput(out, page(panXml));
  else await print(findings(), layout, { out, format });
}

async function investigate(suspect: string, files: string[], flags: Flags): Promise<Report> {
  const { minimumEvidence, threads } = flags;
  const scorer = await chosenScorer(flags);
  const documents = await openDocuments(suspect, files, flags);
  const passages = await findPassages(documents.suspect, documents.sources, {
    minimumEvidence,
    scorer,
    search: (queries, corpus, options) => search(queries, corpus, { ...options, threads }),
    onProgress: showProgress("Searching"),
  });
  const report = { ...documents, passages, scorer: scorer?.name };
  inform(summarize(report));
  if (passages.length > 0) inform(CAVEAT);
  return report;
}
