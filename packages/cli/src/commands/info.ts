import { type Pack, VectorTable } from "@clsts/vectors";
import type { Command } from "commander";
import { openVectorsOrPack, VECTORS_HELP, type VectorFlags, WORDS_HELP } from "../input/vectors.js";
import { addOutputOptions, examples, type OutputFlags } from "../options.js";
import { alignColumns } from "../output/figures.js";
import { type Layout, print } from "../output/print.js";

export function define(command: Command): void {
  command
    .summary("describe word vectors or a language pack")
    .description(
      "Count the words and dimensions of a vector file, checking every row. For a pack, also " +
        "give its space, its licence and its sources.",
    )
    .argument("<file>", VECTORS_HELP)
    .option("--words <file>", WORDS_HELP)
    .addHelpText(
      "after",
      examples("info es", "info wiki.it.vec.gz", "info italian.pack --format jsonl"),
    )
    .action(run);
  addOutputOptions(command);
}

async function run(file: string, flags: VectorFlags & OutputFlags): Promise<void> {
  const content = await openVectorsOrPack(file, flags);
  const output = { ...flags, inputs: [file, flags.words].filter((path) => path !== undefined) };
  await (content instanceof VectorTable
    ? print(only(content), tableLayout, output)
    : print(only(content), packLayout, output));
}

async function* only<Result>(result: Result): AsyncGenerator<Result[]> {
  yield [result];
}

const tableLayout: Layout<VectorTable> = {
  text: ({ words, dimensions }) =>
    alignColumns([
      ["words", String(words.length)],
      ["dimensions", String(dimensions)],
    ]),
  columns: ["words", "dimensions"],
  rows: ({ words, dimensions }) => [[words.length, dimensions]],
  record: ({ words, dimensions }) => ({ words: words.length, dimensions }),
};

const FIELDS = [
  "language",
  "words",
  "dimensions",
  "bits",
  "space",
  "version",
  "checksum",
  "licence",
] as const;

function facts(pack: Pack): Record<(typeof FIELDS)[number], string | number> {
  const { language, size, dimensions, bits, space, formatVersion, checksum, licence } = pack;
  return {
    language,
    words: size,
    dimensions,
    bits,
    space,
    version: formatVersion,
    checksum,
    licence,
  };
}

const packLayout: Layout<Pack> = {
  text: (pack) =>
    alignColumns([
      ...FIELDS.map((field) => [field, String(facts(pack)[field])]),
      ...pack.sources.map(({ name, licence, url = "" }) => [
        "source",
        `${name} (${licence}) ${url}`,
      ]),
    ]),
  columns: [...FIELDS],
  rows: (pack) => [FIELDS.map((field) => facts(pack)[field])],
  record: (pack) => ({ ...facts(pack), sources: pack.sources }),
};
