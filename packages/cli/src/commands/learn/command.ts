import { writeOutput } from "@clsts/formats/node";
import { DEFAULT_HELD_OUT } from "@clsts/languages/node";
import type { Command } from "commander";
import { usageError } from "../../errors.js";
import { assertOneStandardInput } from "../../input/standard-input.js";
import { examples } from "../../options/examples.js";
import { addInputOptions, refuseTableFlags } from "../../options/input.js";
import type { OutputFlags } from "../../options/output.js";
import { addReportOptions } from "../../options/output.js";
import { addLicenceOption } from "../../options/pack.js";
import { packLanguage, repeated, wholeNumber } from "../../options/values.js";
import { print } from "../../output/print.js";
import { type Learning, learnLayout } from "./layout.js";
import type { LearnFlags } from "./learn-files.js";
import { learnFiles } from "./learn-files.js";

type Flags = LearnFlags & OutputFlags;

export function define(command: Command): void {
  command
    .summary("make a pack for a new language from parallel text and dictionaries")
    .description(
      "Make a pack for a new language from its translations into English. The pack works with --from and --to in every command, against every shipped language.",
    )
    .argument("<language>", "the new language's tag, such as xh", packLanguage)
    .option(
      "--parallel <files...>",
      "a file, then its English translation line by line; repeatable",
    )
    .option(
      "--dictionary <file>",
      "a table of words or sentences and their English; repeatable",
      repeated(String),
    )
    .option("--text <files...>", "untranslated text, for word frequencies; repeatable")
    .option(
      "--held-out <n>",
      "the most pairs to keep back for a test",
      wholeNumber(0),
      DEFAULT_HELD_OUT,
    )

    .addHelpText(
      "after",
      examples(
        "learn xh --parallel bible.xh bible.en --dictionary words.csv --out xh.pack",
        "search questions.xh answers.en --from xh.pack --to en",
      ),
    )
    .action(run);
  addLicenceOption(command);
  addInputOptions(command, "the dictionaries' two columns, by name or number, English second");
  addReportOptions(command, "the pack to write");
}

async function run(language: string, flags: Flags): Promise<void> {
  checkUsage(flags);
  const { out, format } = flags;
  const reports: Learning[] = [];
  async function* content() {
    const { bytes, report } = await learnFiles(language, flags);
    reports.push(report);
    yield bytes;
  }
  await writeOutput(out, content(), { kind: "pack" });
  await print([reports], learnLayout, { format });
}

function checkUsage(flags: Flags): void {
  const { parallel = [], dictionary = [], text = [], out } = flags;
  if (parallel.length + dictionary.length === 0) {
    throw usageError("There is nothing to learn from. Give --parallel or --dictionary.");
  }
  if (parallel.length % 2 === 1) {
    throw usageError("--parallel takes two files: the new language's, then the English one.");
  }
  if (dictionary.length === 0) refuseTableFlags(flags, "the table of --dictionary");
  assertOneStandardInput([...parallel, ...dictionary, ...text]);
  if (out === "-") throw usageError("The report goes to standard output. Give --out a file.");
}
