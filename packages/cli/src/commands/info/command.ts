import { describeIndex } from "@clsts/search/node";
import { type Pack, VectorTable } from "@clsts/vectors";
import type { Command } from "commander";
import { isIndexFile } from "../../input/index-file.js";
import { addOutputOptions, examples, type OutputFlags } from "../../options/groups.js";
import { alignColumns } from "../../output/figures.js";
import { type Layout, print } from "../../output/print.js";
import {
  openVectorsOrPack,
  VECTORS_HELP,
  type VectorFlags,
  WORDS_HELP,
} from "../../vectors/open.js";
import { indexLayout } from "./layout.js";

export function define(command: Command): void {
  command
    .summary("describe word vectors, a language pack or an index")
    .description(
      "Count the words and dimensions of a vector file, checking every row. For a pack, also " +
        "give its space, its licence and its sources. For an index, check it and give its size and pack.",
    )
    .argument("<file>", `an index, ${VECTORS_HELP}`)
    .option("--words <file>", WORDS_HELP)
    .option("--encoding <name>", "such as windows-1251 (default: detected)")
    .addHelpText(
      "after",
      examples("info es", "info wiki.sv.vec.gz", "info swedish.pack --format jsonl"),
    )
    .action(run);
  addOutputOptions(command);
}

async function run(file: string, flags: VectorFlags & OutputFlags): Promise<void> {
  async function* described() {
    yield [facts(await openVectorsOrPack(file, flags))];
  }
  async function* describedIndex() {
    yield [await describeIndex(file)];
  }
  if (await isIndexFile(file)) await print(describedIndex(), indexLayout, flags);
  else await print(described(), layout, flags);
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

type Facts = Partial<Record<(typeof FIELDS)[number], string | number> & Pick<Pack, "sources">>;

function facts(content: VectorTable | Pack): Facts {
  const { dimensions } = content;
  if (content instanceof VectorTable) return { words: content.words.length, dimensions };
  const { language, size, bits, space, formatVersion, checksum, licence, sources } = content;
  return {
    language,
    words: size,
    dimensions,
    bits,
    space,
    version: formatVersion,
    checksum,
    licence,
    sources,
  };
}

/** The TSV has the same columns for every file. A vector file leaves a pack's own ones empty. */
const layout: Layout<Facts> = {
  text: (found) =>
    alignColumns([
      ...FIELDS.filter((field) => field in found).map((field) => [field, String(found[field])]),
      ...(found.sources ?? []).map(({ name, licence, url = "" }) => [
        "source",
        `${name} (${licence}) ${url}`,
      ]),
    ]),
  columns: [...FIELDS],
  rows: (found) => [FIELDS.map((field) => found[field])],
  record: (found) => found,
};
