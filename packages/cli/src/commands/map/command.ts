import { basename, extname } from "node:path";
import { writeOutput } from "@clsts/formats/node";
import { writeMappedPack, writeMapping } from "@clsts/mapping";
import { MAPPING_METHODS, SELF_LEARNING_STARTS } from "@clsts/mapping/internal";
import { parsePack } from "@clsts/vectors";
import { type Command, Option } from "commander";
import { usageError } from "../../errors.js";
import { examples } from "../../options/examples.js";
import { addInputOptions } from "../../options/input.js";
import type { OutputFlags } from "../../options/output.js";
import { addReportOptions } from "../../options/output.js";
import { addPackOptions, UNKNOWN_LICENCE } from "../../options/pack.js";
import { repeated, wholeNumber } from "../../options/values.js";
import { print } from "../../output/print.js";
import { VECTORS_HELP } from "../../vectors/open.js";
import {
  addRetrievalOptions,
  addVectorOptions,
  openSides,
  type SideFlags,
} from "../../vectors/sides.js";
import type { DictionaryFlags } from "./dictionaries.js";
import { readDictionaries } from "./dictionaries.js";
import { type FitFlags, fitSides } from "./fit.js";
import { type MapReport, mapLayout, warnAbout } from "./report.js";

interface Flags extends DictionaryFlags, FitFlags, SideFlags, OutputFlags {
  out: string;
  language?: string;
  licence?: string;
}

/** Extensions that promise a format which is not written here. */
const OTHER_FORMATS = [".vec", ".txt", ".npy", ".gz", ".zip", ".json", ".jsonl", ".csv", ".tsv"];

export function define(command: Command): void {
  const method = new Option("--method <name>", "how to fit")
    .choices(MAPPING_METHODS)
    .default("cca");
  const start = new Option(
    "--start <name>",
    "with no dictionary, how self-learning starts (default: identical)",
  );
  command
    .summary("fit a mapping between two sets of word vectors, or make a pack")
    .description(
      "Fit a mapping between two sets of word vectors, from a dictionary or by self-learning, and " +
        "measure it by word translation. Both sets should list frequent words first.",
    )
    .argument("<source>", VECTORS_HELP)
    .argument("<target>", "the same; a pack's vectors are kept as they are")

    .option(
      "--dictionary <file>",
      "source words and their translations; repeatable",
      repeated(String),
    )
    .option("--test <file>", "a dictionary to measure on (default: a held-out tenth)")

    .optionsGroup("Fitting:")
    .addOption(method)
    .option("--keep-target", "leave the target's vectors as they are")
    .option("--dimensions <n>", "for cca and vecmap: keep the n best directions", wholeNumber(1))
    .option("--self-learn", "grow the dictionary by self-learning")
    .addOption(start.choices(SELF_LEARNING_STARTS).conflicts("dictionary"))
    .option("--seed <n>", "the random seed of self-learning and adam (default: 1)", wholeNumber(0))

    .addHelpText(
      "after",
      examples(
        "map cy.vec en --dictionary cy-en.tsv --language cy --out cy.pack",
        "map cy.vec en.vec --dictionary cy-en.tsv --method procrustes --out cy-en.mapping",
        "map de.vec en.vec --start numerals --test de-en.tsv --out de-en.mapping",
      ),
    )
    .action(run);
  addPackOptions(command);
  addRetrievalOptions(command);
  addVectorOptions(command);
  addInputOptions(command, "a dictionary's two columns (default: detected)");
  addReportOptions(command, "the mapping to write, or a pack if the name ends in .pack");
}

async function run(sourcePath: string, targetPath: string, flags: Flags): Promise<void> {
  checkOutput(flags);
  const { out, language, licence = UNKNOWN_LICENCE, format } = flags;
  const reports: MapReport[] = [];

  async function* chunks() {
    const dictionaries = await readDictionaries(
      flags,
      language ? [language, targetPath] : undefined,
    );
    const [source, target] = await openSides(sourcePath, targetPath, flags);
    if (language !== undefined && !target.pack) {
      throw usageError(
        `A pack needs a pack's space, and ${targetPath} is not one. Give en as the target, or write a .mapping file.`,
      );
    }
    const { mapping, pairs, report } = fitSides(source, target, dictionaries, flags);
    if (language === undefined) {
      reports.push(report);
      yield writeMapping(mapping);
      return;
    }
    const sources = source.pack?.sources ?? [{ name: basename(sourcePath), licence }];
    const bytes = writeMappedPack(mapping, source.table, {
      language,
      licence,
      sources,
      dictionary: { target: target.table, pairs },
    });
    reports.push({ ...report, pack: { words: parsePack(bytes).size, bytes: bytes.length } });
    yield bytes;
  }
  await writeOutput(out, chunks(), { kind: language === undefined ? "mapping" : "pack" });

  await print([reports], mapLayout, { format });
  for (const report of reports) warnAbout(report);
}

function checkOutput({ out, language, licence }: Flags): void {
  const extension = extname(out).toLowerCase();
  if (out === "-")
    throw usageError("The report goes to standard output. Give --out a file's name.");
  if (OTHER_FORMATS.includes(extension)) {
    throw usageError(
      `${out} would hold a mapping. End its name in .mapping, or in .pack for a pack.`,
    );
  }
  if (extension !== ".pack") {
    if (language === undefined && licence === undefined) return;
    throw usageError("--language and --licence describe a pack. End the name of --out in .pack.");
  }
  if (language === undefined) {
    throw usageError("A pack needs the tag of its language. Give one, such as --language cy.");
  }
}
