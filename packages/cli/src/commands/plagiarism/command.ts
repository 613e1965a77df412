import {
  CAVEAT,
  findingsOf,
  type PlagiarismReport,
  plagiarismHtml,
  plagiarismPan,
  reportPassages,
  summarize,
} from "@clsts/align/internal";
import { writeOutput } from "@clsts/formats/node";
import { chooseDocumentEncoders } from "@clsts/languages/node";
import { search } from "@clsts/search/node";
import type { Command } from "commander";
import { DOCUMENT_FORMATS, listFiles, openDocument } from "../../input/documents.js";
import { assertOneStandardInput } from "../../input/standard-input.js";
import { examples } from "../../options/examples.js";
import { addEncodingOption } from "../../options/input.js";
import type { OutputFlags } from "../../options/output.js";
import { addOutputOptions, FORMATS } from "../../options/output.js";
import {
  addLanguageOptions,
  addScorerOptions,
  type LanguageFlags,
  type ScorerFlags,
  threadsOption,
} from "../../options/scoring.js";
import { positiveNumber } from "../../options/values.js";
import { formatOf } from "../../output/format-of.js";
import { inform, showProgress, warn } from "../../output/messages.js";
import { print } from "../../output/print.js";
import { withSecondOpinion } from "../../output/second-opinion.js";
import { openGivenVectors } from "../../scoring/encoders.js";
import { chosenScorer, refuseScorer } from "../../scoring/scorer.js";
import { readSources } from "./documents.js";
import { layout } from "./layout.js";

const ALL_FORMATS = [...FORMATS, "pan", "html"] as const;

interface Flags extends LanguageFlags, ScorerFlags, OutputFlags<(typeof ALL_FORMATS)[number]> {
  minimumEvidence?: number;
  threads?: number;
  encoding?: string;
}

export function define(command: Command): void {
  command
    .summary("find a document's passages that translate other documents")
    .description(
      `Find the passages of a document that say, sentence by sentence, what a source says. ${CAVEAT}`,
    )
    .argument("<suspect>", `a ${DOCUMENT_FORMATS} file, or - for standard input`)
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
  addScorerOptions(command, "It adds a second opinion on each passage");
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
  async function* page(write: (report: PlagiarismReport) => string) {
    yield write(await investigate(suspect, files, flags));
  }
  const shown = (flags.scorer ?? flags.plugin) ? withSecondOpinion(layout) : layout;
  if (format === "html") await writeOutput(out, page(plagiarismHtml));
  else if (format === "pan") await writeOutput(out, page(plagiarismPan));
  else await print(findings(), shown, { out, format });
}

async function investigate(path: string, files: string[], flags: Flags): Promise<PlagiarismReport> {
  const { minimumEvidence, threads } = flags;
  assertOneStandardInput([path, ...files]);
  const scorer = await chosenScorer(flags);
  const languages = { ...(await openGivenVectors(flags)), onWarning: warn };
  const suspect = await openDocument(path, flags);
  const { sources, unread } = await readSources(path, files, flags);
  const encoders = await chooseDocumentEncoders(suspect, sources, languages);
  const report = await reportPassages(suspect, [...sources, ...unread], encoders, {
    minimumEvidence,
    scorer,
    search: (queries, corpus, options) => search(queries, corpus, { ...options, threads }),
    onProgress: showProgress("Searching"),
  });
  inform(summarize(report));
  if (report.passages.length > 0) inform(CAVEAT);
  return report;
}
