import { availableParallelism } from "node:os";
import { formatTable, type TableFormat } from "@clsts/eval";
import { PAPER_B_SYSTEMS, tabulateRetrieval } from "@clsts/eval/internal";
import { writeOutput } from "@clsts/formats/node";
import { isFolder } from "@clsts/formats/node/internal";
import { type Command, InvalidArgumentError } from "commander";
import { usageError } from "../../../errors.js";
import { examples } from "../../../options/examples.js";
import { addEncodingOption } from "../../../options/input.js";
import type { OutputFlags } from "../../../options/output.js";
import { addOutputOptions } from "../../../options/output.js";
import type { ScoringFlags } from "../../../options/scoring.js";
import { precisionOption, threadsOption } from "../../../options/scoring.js";
import { wholeNumber } from "../../../options/values.js";
import { formatOf } from "../../../output/format-of.js";
import { addScorerListOptions, TABLE_FORMATS } from "../experiment.js";
import { type CellFlags, fillCells } from "./cells.js";
import { chooseTasks, type DataFlags } from "./data.js";
import { chooseSystems, type SystemFlags } from "./systems.js";

type Flags = DataFlags &
  SystemFlags &
  Omit<CellFlags, "threads" | "encoderPrecision"> &
  Pick<ScoringFlags, "threads" | "encoderPrecision"> &
  OutputFlags<TableFormat>;

export function define(command: Command): void {
  const systems = PAPER_B_SYSTEMS.map(({ name }) => name.toLowerCase()).join(", ");
  command
    .summary('compare the retrieval systems of "Alignment is All You Need"')
    .description(
      "Measure how often Word Mover's Distance, transformers and our default find a line's " +
        "translation, on every set and language pair. A stopped run resumes where it was.",
    )
    .optionsGroup("Input:")
    .requiredOption("--data <folder>", "holds the sets, in retrieval/SET/", folder)
    .option("--vectors <folder>", "holds LANGUAGE.bin, unaligned, for WMD-NA and WMD-GW", folder)
    .option("--packs <folder>", "holds LANGUAGE.pack, for languages that ship none", folder)
    .option("--models <folder>", "holds the ONNX models m-bert/ and sbert/", folder)
    .addOption(precisionOption())
    .optionsGroup("Experiment:")
    .option("--systems <list>", `some of ${systems}`, list)
    .option("--sets <list>", "only these sets, such as tatoeba,ted (default: all)", list)
    .option("--languages <list>", "only pairs of these, such as de,xh,en (default: all)", list)
    .option("--queries <list>", "how many each slow system gets (default: wmd-gw=100)", samples)
    .option("--seed <n>", "the random seed of the samples", wholeNumber(0), 1)
    .addOption(threadsOption())
    .option("--work <folder>", "keeps finished cells and transformer vectors", "clsts-paper-b")
    .option("--saved-only", "print the finished cells, and measure nothing")

    .addHelpText(
      "after",
      examples(
        "eval paper-b --data data --languages de,en --systems wmd-a,clsts",
        "eval paper-b --data data --vectors raw --packs packs --models models --out results.md",
        "eval paper-b --data data --sets ted --plugin mine.mjs --queries mine=200",
      ),
    )
    .action(run);
  addScorerListOptions(command);
  addEncodingOption(command);
  addOutputOptions(command, TABLE_FORMATS);
}

async function run(flags: Flags): Promise<void> {
  const { out = "-", format = formatOf(out, TABLE_FORMATS) } = flags;
  const { seed, threads = availableParallelism(), encoderPrecision = "float32" } = flags;
  if (flags.savedOnly && !isFolder(flags.work)) {
    throw usageError(`There is no work folder ${flags.work}, so nothing is saved. Check --work.`);
  }
  const tasks = chooseTasks(flags);
  const systems = await chooseSystems(flags);
  async function* report() {
    const cells = await fillCells(tasks, systems, { ...flags, threads, encoderPrecision });
    if (format === "json") {
      yield `${JSON.stringify({ seed, threads, encoderPrecision, cells }, null, 2)}\n`;
      return;
    }
    const { notes = [], ...table } = tabulateRetrieval(cells);
    const settings = `Seed: ${seed}. Threads: ${threads}. Transformer weights: ${encoderPrecision}.`;
    yield formatTable({ ...table, notes: [settings, ...notes] }, format);
  }
  await writeOutput(out, report());
}

function folder(path: string): string {
  if (isFolder(path)) return path;
  throw new InvalidArgumentError("There is no such folder.");
}

function list(text: string): string[] {
  return text.split(",").map((name) => name.trim().toLowerCase());
}

function samples(text: string): [string, number][] {
  return list(text).map((item) => {
    const [, system, size] = /^(.+)=(.+)$/.exec(item) ?? [];
    if (system !== undefined) return [system, size === "all" ? Infinity : wholeNumber(1)(size)];
    throw new InvalidArgumentError("Write it as in wmd-gw=50,wmd-na=all.");
  });
}
