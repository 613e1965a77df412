import { PROBLEMS, type Problem } from "@clsts/check";
import { codeOf } from "@clsts/errors";
import { type Command, InvalidArgumentError } from "commander";
import { FindingsReported, usageError } from "../../errors.js";
import { limitHeapGrowth } from "../../limit-heap.js";
import { examples } from "../../options/examples.js";
import { addInputOptions } from "../../options/input.js";
import type { OutputFlags } from "../../options/output.js";
import { addOutputOptions } from "../../options/output.js";
import { addLanguageOptions, addScorerOptions } from "../../options/scoring.js";
import { counted } from "../../output/figures.js";
import { inform } from "../../output/messages.js";
import { print } from "../../output/print.js";
import { withSecondOpinion } from "../../output/second-opinion.js";
import { areAligned } from "./catalogues.js";
import { type CheckFlags, checkFiles } from "./check-files.js";
import { layout } from "./layout.js";

type Flags = CheckFlags & OutputFlags;

export function define(command: Command): void {
  command
    .summary("find faults in translation files")
    .description(
      `Find faults in translations: ${PROBLEMS.join(", ")}. The exit status is 1 if there are any.`,
    )
    .argument(
      "<files...>",
      "TMX, XLIFF, PO, CSV, TSV or JSONL; locale JSON with --source; or two line-aligned texts",
    )
    .option("--source <file>", "the original of files that have one language each")

    .option("--ignore <file>", "keys, source texts or JSONL findings not to report, one a line")
    .option("--skip <list>", "problems not to report, such as missing,numbers", problemList)
    .option("--keep <file>", "write the entries that pass here")
    .addHelpText(
      "after",
      examples(
        "check po/*.po --skip missing",
        "check --source locales/en.json locales/*.json --ignore accepted.jsonl",
        "check memory.tmx --from en --to de --keep clean.tmx",
        "check corpus.en corpus.de --format jsonl",
      ),
    )
    .action(run);
  addLanguageOptions(command, ["the sources", "the translations"]);
  addScorerOptions(command, "It adds a second opinion on each mistranslated or misplaced entry");
  addInputOptions(command, "a table's source and target columns, by name or number, such as en,de");
  addOutputOptions(command);
}

async function run(paths: string[], flags: Flags): Promise<void> {
  assertKeepIsClear(paths, flags);
  limitHeapGrowth();
  let [entries, findings] = [0, 0];
  const blocks = checkFiles(paths, flags);
  // Not `for await`, which would end the check together with the printing.
  async function* batches() {
    for (let next = await blocks.next(); !next.done; next = await blocks.next()) {
      entries += next.value.entries;
      findings += next.value.reports.length;
      yield next.value.reports;
    }
  }
  try {
    const shown = (flags.scorer ?? flags.plugin) ? withSecondOpinion(layout) : layout;
    await print(batches(), shown, flags);
    inform(`${counted(findings, "finding")} in ${counted(entries, "entry", "entries")}.`);
  } catch (error) {
    if (codeOf(error) !== "EPIPE") throw error;
    // A reader that stops early, such as `head`, must neither hide findings nor cost the copy.
    const rest = batches();
    while ((findings === 0 || flags.keep !== undefined) && !(await rest.next()).done);
  } finally {
    await blocks.return(undefined);
  }
  if (findings > 0) throw new FindingsReported();
}

function assertKeepIsClear(paths: string[], { keep, source }: Flags): void {
  if (keep === undefined) return;
  if (paths.length > 1 && (source !== undefined || !areAligned(paths))) {
    throw usageError("--keep writes one file. Check one file at a time with it.");
  }
}

function problemList(text: string, earlier: Problem[] = []): Problem[] {
  const named = text.split(",").map((name) => PROBLEMS.find((problem) => problem === name.trim()));
  if (named.every((problem) => problem !== undefined)) return [...earlier, ...named];
  throw new InvalidArgumentError(`Choose from ${PROBLEMS.join(", ")}.`);
}
