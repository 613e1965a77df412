import { openSource } from "@clsts/formats/node";
import { dedupeOn } from "@clsts/search/internal";
import type { Command } from "commander";
import { CORPUS_HELP, type NumberedEntry, streamNumbered } from "../../input/corpus.js";
import { ONE_COLUMN_HELP } from "../../input/texts.js";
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

const layout: Layout<NumberedEntry[]> = {
  text: (group) => [...group.map(describe), ""],
  columns: ["first_line", "line", "text", "id"],
  rows: (group) => group.map(({ line, text, id }) => [group[0].line, line, text, id]),
  record: (group) => ({
    lines: group.map(({ line }) => line),
    ids: group.some(({ id }) => id !== undefined) ? group.map(({ id }) => id ?? null) : undefined,
  }),
};

/** A document is shown by its first line. */
function describe({ line, id, text }: NumberedEntry): string {
  return `${line}${id === undefined ? "" : ` [${id}]`}: ${text.trim().split(/[\r\n]/, 1)[0]}`;
}

export function define(command: Command): void {
  command
    .summary("group the lines that say the same, in any languages")
    .description(
      "Find the groups of lines that are copies, near copies or translations of each other.",
    )
    .argument("<file>", `${CORPUS_HELP}; - for standard input`)
    .option(
      "--threshold <score>",
      "the least score of two duplicates (default: 0.88 within a language, 0.6 across two)",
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
    const entries: NumberedEntry[] = [];
    for await (const batch of streamNumbered(path, flags))
      for (const one of batch) entries.push(one);
    const [reader] = await openReaders([openSource(path).name], flags);
    const options = { threshold: flags.threshold, onProgress: showProgress("Searching") };
    const texts = entries.map(({ text }) => text);
    const found = await dedupeOn(host, texts, reader, options);
    return found.map((group) => group.map((at) => entries[at]));
  });
  inform(`Found ${counted(groups.length, "group")} of duplicates.`);
  await print([groups], layout, flags);
}
