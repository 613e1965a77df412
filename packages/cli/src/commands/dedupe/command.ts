import { dedupeOn } from "@clsts/search/internal";
import type { Command } from "commander";
import { type NumberedText, ONE_COLUMN_HELP, readWhole, streamTexts } from "../../input/texts.js";
import { examples } from "../../options/examples.js";
import { addInputOptions, type InputFlags } from "../../options/input.js";
import { addOutputOptions, type OutputFlags } from "../../options/output.js";
import {
  addScorerOptions,
  fromOption,
  type ScoringFlags,
  threadsOption,
} from "../../options/scoring.js";
import { decimalNumber } from "../../options/values.js";
import { counted } from "../../output/figures.js";
import { inform, showProgress } from "../../output/messages.js";
import { type Layout, print } from "../../output/print.js";
import { openReaders } from "../../scoring/encoders.js";
import { onChosenHost } from "../../scoring/host.js";

type Flags = ScoringFlags & InputFlags & OutputFlags & { threshold?: number };

const layout: Layout<NumberedText[]> = {
  text: (group) => [...group.map(({ line, text }) => `${line}: ${text}`), ""],
  columns: ["first_line", "line", "text"],
  rows: (group) => group.map(({ line, text }) => [group[0].line, line, text]),
  record: (group) => ({ lines: group.map(({ line }) => line) }),
};

export function define(command: Command): void {
  command
    .summary("group the lines that say the same, in any languages")
    .description(
      "Find the groups of lines that are copies, near copies or translations of each other.",
    )
    .argument("<file>", "a file with one text a line, or - for standard input")
    .option(
      "--threshold <score>",
      "the least score of two duplicates (default: 0.9 within a language, 0.6 across two)",
      decimalNumber,
    )
    .addOption(fromOption())
    .addHelpText(
      "after",
      examples("dedupe tickets.txt", "dedupe faq.csv --columns question --format jsonl"),
    )
    .action(run);
  addScorerOptions(command);
  command.addOption(threadsOption());
  addInputOptions(command, ONE_COLUMN_HELP);
  addOutputOptions(command);
}

async function run(path: string, flags: Flags): Promise<void> {
  const groups = await onChosenHost(flags, async (host) => {
    const { name, texts: lines } = await readWhole(streamTexts(path, flags));
    const [reader] = await openReaders([name], flags);
    const options = { threshold: flags.threshold, onProgress: showProgress("Searching") };
    const found = await dedupeOn(
      host,
      lines.map(({ text }) => text),
      reader,
      options,
    );
    return found.map((group) => group.map((at) => lines[at]));
  });
  inform(`Found ${counted(groups.length, "group")} of duplicates.`);
  await print([groups], layout, flags);
}
