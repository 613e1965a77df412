import { availableParallelism } from "node:os";
import { isFolder } from "@clsts/formats/node/internal";
import type { PaperBSettings } from "@clsts/papers";
import { type Command, InvalidArgumentError } from "commander";
import { examples } from "../../options/examples.js";
import { addEncodingOption } from "../../options/input.js";
import { addOutputOptions } from "../../options/output.js";
import { precisionOption, threadsOption } from "../../options/scoring.js";
import { wholeNumber } from "../../options/values.js";
import { type AddedScorerFlags, addedScorers, addScorerListOptions } from "./added-scorers.js";
import { type PaperFlags, printExperiment, TABLE_FORMATS } from "./papers.js";

type Flags = Omit<PaperBSettings, "added" | "threads" | "encoderPrecision"> &
  AddedScorerFlags &
  PaperFlags;

export function define(command: Command): void {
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
    .option("--models <folder>", "holds the ONNX models m-bert/, sbert/ and labse/", folder)
    .addOption(precisionOption())
    .optionsGroup("Experiment:")
    .option(
      "--systems <list>",
      "some of wmd-na, wmd-gw, wmd-a, m-bert, sbert, labse (those three also as NAME+margin) and clsts",
      list,
    )
    .option("--sets <list>", "only these sets, such as tatoeba,ted (default: all)", list)
    .option("--languages <list>", "only pairs of these, such as de,xh,en (default: all)", list)
    .option(
      "--sample-size <n>",
      "cut each task to a sample of n pairs, the same for every system",
      wholeNumber(2),
    )
    .option(
      "--queries <list>",
      "how many each slow system gets (default without --sample-size: wmd-gw=100)",
      samples,
    )
    .option("--seed <n>", "the random seed of the samples", wholeNumber(0), 1)
    .addOption(threadsOption())
    .option("--work <folder>", "keeps finished cells and transformer vectors", "clsts-paper-b")
    .option("--saved-only", "print the finished cells, and measure nothing")

    .addHelpText(
      "after",
      examples(
        "eval paper-b --data data --languages de,en --systems wmd-a,clsts",
        "eval paper-b --data data --vectors raw --packs packs --models models --sample-size 200",
        "eval paper-b --data data --sets ted --plugin mine.mjs --queries mine=200",
      ),
    )
    .action(run);
  addScorerListOptions(command);
  addEncodingOption(command);
  addOutputOptions(command, TABLE_FORMATS);
}

function run(flags: Flags): Promise<void> {
  const { threads = availableParallelism(), encoderPrecision = "float32" } = flags;
  return printExperiment({ ...flags, threads }, async (papers, workbench) => {
    const settings = { ...flags, threads, encoderPrecision, added: await addedScorers(flags) };
    const json = await papers.runPaperB(settings, workbench);
    return { json, tables: [papers.tabulateRetrieval(json)] };
  });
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
