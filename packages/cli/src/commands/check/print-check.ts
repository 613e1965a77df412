import { writeOutput } from "@clsts/formats/node";
import type { Checked, CheckFormat, Report } from "@clsts/project";
import { FORMATTERS, type Formatter, Summary, totalOf } from "@clsts/project/internal";
import type { Command } from "commander";
import { addOutputOptions, FORMATS, type OutputFlags } from "../../options/output.js";
import type { ScorerFlags } from "../../options/scoring.js";
import { counted, integer } from "../../output/figures.js";
import { formatOf } from "../../output/format-of.js";
import { clearProgress, inform } from "../../output/messages.js";
import { type Layout, print } from "../../output/print.js";
import { withSecondOpinion } from "../../output/second-opinion.js";

/** Those that the extension of `--out` can choose. */
const FILE_FORMATS = [...FORMATS, "sarif", "html"] as const;

export interface CheckOutputFlags extends OutputFlags<CheckFormat | "tsv" | "jsonl"> {
  listMissing?: boolean;
}

const COLUMNS = [
  "file",
  "line",
  "id",
  "problem",
  "score",
  "reason",
  "source",
  "target",
  "severity",
  "language",
] as const;

const RECORDS: Layout<Report> = {
  text: () => [],
  columns: [...COLUMNS],
  rows: (report) => [COLUMNS.map((column) => report[column])],
  record: (report) => report,
};

export function addCheckOutputOptions(command: Command): void {
  addOutputOptions(command, [...FILE_FORMATS, "github"]);
  command.option("--list-missing", "list each missing translation, not only their count");
}

/** Prints the findings as they come, and then their count on standard error. */
export async function printCheck(
  { blocks }: { blocks: AsyncIterable<Checked> },
  flags: CheckOutputFlags & ScorerFlags,
): Promise<void> {
  const { out = "-" } = flags;
  const format = flags.format ?? formatOf(out, FILE_FORMATS);
  const summary = new Summary();
  async function* batches(): AsyncGenerator<Report[]> {
    for await (const block of blocks) {
      summary.add([block], block.reports);
      yield block.reports;
    }
  }
  async function* chunks(formatter: Formatter): AsyncGenerator<string> {
    for await (const reports of batches()) {
      if (process.stdout.isTTY) clearProgress();
      yield formatter.add(reports);
    }
    yield formatter.end(summary.languages);
  }
  if (format === "tsv" || format === "jsonl") {
    const layout = (flags.scorer ?? flags.plugin) ? withSecondOpinion(RECORDS) : RECORDS;
    await print(batches(), layout, { out, format });
  } else await writeOutput(out, chunks(FORMATTERS[format]({ listMissing: flags.listMissing })));
  inform(totalsOf(summary));
}

function totalsOf({ languages }: Summary): string {
  const [entries, errors, warnings, missing] = (
    ["entries", "errors", "warnings", "missing"] as const
  ).map((count) => totalOf(languages, count));
  const all = `${counted(errors + warnings + missing, "finding")} in ${counted(entries, "entry", "entries")}.`;
  if (warnings + missing === 0) return all;
  return `${all} ${counted(errors, "error")}, ${counted(warnings, "warning")}, ${integer(missing)} missing.`;
}
