import { PROBLEMS, type Problem } from "@clsts/check";
import { codeOf } from "@clsts/errors";
import { isFolder } from "@clsts/formats/node/internal";
import type { ProjectOptions } from "@clsts/project";
import { type OpenCheck, openCheck } from "@clsts/project/internal";
import { type Command, InvalidArgumentError } from "commander";
import { FindingsReported } from "../../errors.js";
import { streamParallel } from "../../input/parallel.js";
import { streamSides } from "../../input/texts.js";
import { limitInlining } from "../../limit-inlining.js";
import { examples } from "../../options/examples.js";
import { addInputOptions, type InputFlags } from "../../options/input.js";
import {
  addLanguageOptions,
  addScorerOptions,
  type LanguageFlags,
  type ScorerFlags,
  threadsOption,
} from "../../options/scoring.js";
import { guardFoundInputs } from "../../output/guard.js";
import { inform, showProgress, warn } from "../../output/messages.js";
import { chosenScorer } from "../../scoring/scorer.js";
import { alignedParts } from "./aligned-parts.js";
import { openCleanCopy } from "./clean-copy.js";
import { describeFound } from "./describe-found.js";
import { openLanguages } from "./languages.js";
import { addCheckOutputOptions, type CheckOutputFlags, printCheck } from "./print-check.js";
import { SecondThread } from "./second-thread.js";

type Flags = Omit<ProjectOptions, "scorer"> &
  InputFlags &
  LanguageFlags &
  ScorerFlags &
  CheckOutputFlags & { keep?: string };

export function define(command: Command): void {
  command
    .summary("find faults in a project's translations")
    .description(
      `Find faults in translations: ${PROBLEMS.join(", ")}. The exit status is 1 if any is an error.`,
    )
    .argument(
      "[paths...]",
      "folders, locale files, TMX, XLIFF, tables, or two line-aligned texts (default: this folder)",
    )
    .option(
      "--source <file>",
      "the original of files that have one language each (default: by the layout)",
    )
    .option("--config <file>", "severities and exclusions (default: the nearest clsts.config.json)")
    .option("--since <ref>", "check only what changed since this git branch, tag or commit")
    .option("--glossary <file>", "terms and their translations, in CSV, TSV or TBX")
    .option("--strict", "fail on warnings too")
    .option("--ignore <file>", "keys, source texts or JSONL findings not to report, one a line")
    .option("--skip <list>", "problems not to report, such as missing,numbers", problemList)
    .option("--keep <file>", "write the entries that have no error here")
    .addOption(threadsOption("2, for a long corpus"))
    .addHelpText(
      "after",
      examples(
        "check",
        "check . --since origin/main --format github",
        "check po/*.po --skip missing",
        "check --source locales/en.json locales/*.json --ignore accepted.jsonl",
        "check memory.tmx --from en --to de --keep clean.tmx",
        "check corpus.en corpus.de --format jsonl",
      ),
    )
    .action(run);
  addLanguageOptions(command, ["the sources", "the translations"]);
  addScorerOptions(command, "It adds a second opinion on each finding of meaning");
  addInputOptions(command, "a table's source and target columns, by name or number, such as en,de");
  addCheckOutputOptions(command);
}

async function run(named: string[], flags: Flags, command: Command): Promise<void> {
  const paths = named.length > 0 ? named : ["."];
  limitInlining();
  const second = new SecondThread();
  const check = await open(paths, flags, second);
  await guardFoundInputs(command, check.inputs);
  second.prepare(check.catalogues, flags);
  const isFound = paths.some(isFolder) || check.catalogues.some(({ kind }) => kind === "keyed");
  const catalogues = isFound && flags.source === undefined ? check.catalogues : [];
  for (const line of describeFound(catalogues, check.leftOut)) inform(line);

  let hasFailed = false;
  // Not `for await`, which would end the check together with the printing.
  async function* blocks() {
    for (let next = await check.blocks.next(); !next.done; next = await check.blocks.next()) {
      hasFailed ||= next.value.reports.some(check.fails);
      yield next.value;
    }
  }
  try {
    await printCheck({ blocks: blocks() }, flags);
  } catch (error) {
    if (codeOf(error) !== "EPIPE") throw error;
    // A reader that stops early, such as `head`, must neither hide findings nor cost the copy.
    const rest = blocks();
    while ((!hasFailed || flags.keep !== undefined) && !(await rest.next()).done);
  } finally {
    await check.blocks.return(undefined);
    second.close();
  }
  if (hasFailed) throw new FindingsReported();
}

async function open(paths: string[], flags: Flags, second: SecondThread): Promise<OpenCheck> {
  const { keep } = flags;
  const scorer = await chosenScorer(flags);
  const [from, to] = await openLanguages(flags);
  let progress: { file: string; show: (done: number) => void } | undefined;
  return openCheck(paths, {
    ...flags,
    scorer,
    from: from.tag,
    to: to.tag,
    encoders: [from.encoder, to.encoder],
    workerScript: new URL("./corpus-worker.js", import.meta.url),
    useHelper: () => second.useHelper(),
    openCopy: keep === undefined ? undefined : () => openCleanCopy(keep),
    readParallel: (...texts) => alignedParts(streamParallel(streamSides(texts, flags)), keep),
    onWarning: warn,
    onProgress(file, done) {
      if (progress?.file !== file) progress = { file, show: showProgress(file) };
      progress.show(done);
    },
  });
}

function problemList(text: string, earlier: Problem[] = []): Problem[] {
  const named = text.split(",").map((name) => PROBLEMS.find((problem) => problem === name.trim()));
  if (named.every((problem) => problem !== undefined)) return [...earlier, ...named];
  throw new InvalidArgumentError(`Choose from ${PROBLEMS.join(", ")}.`);
}
