import { describeIndex } from "@clsts/search/node";
import { isIndexFile } from "@clsts/search/node/internal";
import type { Command } from "commander";
import { usageError } from "../../errors.js";
import { examples } from "../../options/examples.js";
import { addEncodingOption } from "../../options/input.js";
import type { OutputFlags } from "../../options/output.js";
import { addOutputOptions } from "../../options/output.js";
import { print } from "../../output/print.js";
import {
  openVectorsOrPack,
  VECTORS_HELP,
  type VectorFlags,
  WORDS_HELP,
} from "../../vectors/open.js";
import { indexLayout } from "./index-layout.js";
import { describeVectors, vectorsLayout } from "./vectors-layout.js";

export function define(command: Command): void {
  command
    .summary("describe word vectors, a language pack or an index")
    .description(
      "Count the words and dimensions of a vector file, checking every row. For a pack, also " +
        "give its space, its licence and its sources. For an index, check it and give its size and languages.",
    )
    .argument("<file>", `an index, ${VECTORS_HELP}`)
    .option("--words <file>", WORDS_HELP)

    .addHelpText(
      "after",
      examples("info es", "info wiki.cy.vec.gz", "info welsh.pack --format jsonl"),
    )
    .action(run);
  addEncodingOption(command);
  addOutputOptions(command);
}

async function run(file: string, flags: VectorFlags & OutputFlags): Promise<void> {
  async function* described() {
    yield [describeVectors(await openVectorsOrPack(file, flags))];
  }
  async function* describedIndex() {
    if (flags.words !== undefined) throw usageError(`${file} is an index. Leave out --words.`);
    yield [await describeIndex(file)];
  }
  if (await isIndexFile(file)) await print(describedIndex(), indexLayout, flags);
  else await print(described(), vectorsLayout, flags);
}
