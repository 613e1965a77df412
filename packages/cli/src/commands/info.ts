import { buffer } from "node:stream/consumers";
import { openPack, shippedLanguages } from "@clsts/languages/node";
import { type Pack, parsePack } from "@clsts/vectors";
import type { Command } from "commander";
import { addOutputOptions, examples, type OutputFlags } from "../options.js";
import { alignColumns } from "../output/figures.js";
import { type Layout, print } from "../output/print.js";

export function define(command: Command): void {
  command
    .summary("describe a language pack")
    .description("Describe a language pack: its size, its space, its licence and its sources.")
    .argument("<file>", `a pack, - for standard input, or one of ${shippedLanguages.join(", ")}`)
    .addHelpText("after", examples("info es", "info italian.pack --format jsonl"))
    .action(run);
  addOutputOptions(command);
}

async function run(file: string, flags: OutputFlags): Promise<void> {
  async function* results() {
    yield [
      file === "-"
        ? parsePack(await buffer(process.stdin), "standard input")
        : await openPack(file),
    ];
  }
  await print(results(), layout, { ...flags, inputs: [file] });
}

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

const layout: Layout<Pack> = {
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
