import { availableParallelism } from "node:os";
import { formatTable, type TableFormat } from "@clsts/eval";
import { PAPER_B_SYSTEMS, tabulateRetrieval } from "@clsts/eval/internal";
import { writeOutput } from "@clsts/formats/node";
import { type Command, InvalidArgumentError, Option } from "commander";
import { usageError } from "../../../errors.js";
import { isFolder } from "../../../input/is-folder.js";
import { examples, repeated, setting, wholeNumber } from "../../../options/groups.js";
import { tableFormat } from "../table-format.js";
import { type CellFlags, fillCells } from "./cells.js";
import { chooseTasks, type DataFlags } from "./data.js";
import { chooseSystems, type SystemFlags } from "./systems.js";

type Flags = DataFlags & SystemFlags & CellFlags & { format?: TableFormat; out?: string };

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
    .option("--vectors <folder>", "holds LANG.bin, unaligned, for WMD-NA and WMD-GW", folder)
    .option("--packs <folder>", "holds LANG.pack, for languages that ship none", folder)
    .option("--models <folder>", "holds the ONNX models m-bert/ and sbert/", folder)
    .addOption(
      new Option("--encoder-precision <type>", "of the models' weights")
        .choices(["float32", "int8"])
        .default("float32"),
    )
    .optionsGroup("Experiment:")
    .option("--systems <list>", `some of ${systems}`, list)
    .option("--sets <list>", "such as tatoeba,ted (default: all)", list)
    .option("--languages <list>", "only pairs of these, such as de,xh,en (default: all)", list)
    .option("--sample <list>", "queries for each slow system (default: wmd-gw=100)", samples)
    .option("--seed <n>", "chooses the samples", wholeNumber(0), 1)
    .option("--plugin <module>", "adds its scorer to the table; repeatable", repeated(String))
    .option("--scorer <name>", "adds a built-in or a plugin's scorer; repeatable", repeated(String))
    .option("--scorer-option <key=value>", "for the added scorers; repeatable", repeated(setting))
    .option("--threads <n>", "the most threads to use", wholeNumber(1), availableParallelism())
    .optionsGroup("Output:")
    .option("--work <folder>", "keeps finished cells and transformer vectors", "clsts-paper-b")
    .option("--saved-only", "print the finished cells, and measure nothing")
    .addOption(
      new Option("--format <name>", "by default the extension of --out, or text").choices([
        "text",
        "markdown",
        "json",
      ]),
    )
    .option("--out <file>", "write here, whole or not at all (default: standard output)")
    .addHelpText(
      "after",
      examples(
        "eval paper-b --data data --languages de,en --systems wmd-a,clsts",
        "eval paper-b --data data --vectors raw --packs packs --models models --out results.md",
        "eval paper-b --data data --sets ted --plugin mine.mjs --sample mine=200",
      ),
    )
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const { out = "-" } = flags;
  const format = tableFormat(flags);
  if (flags.savedOnly && !isFolder(flags.work)) {
    throw usageError(`There is no work folder ${flags.work}, so nothing is saved. Check --work.`);
  }
  const tasks = chooseTasks(flags);
  const systems = await chooseSystems(flags);
  async function* report() {
    const cells = await fillCells(tasks, systems, flags);
    const { seed, threads, encoderPrecision } = flags;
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
