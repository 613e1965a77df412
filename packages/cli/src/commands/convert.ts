import { writeOutput } from "@clsts/formats/node";
import { type Command, InvalidArgumentError, Option } from "commander";
import { convertToPack, DEFAULT_MEGABYTES, type PackFlags } from "../convert-to-pack.js";
import { usageError } from "../errors.js";
import { openVectors, VECTORS_HELP, type VectorFlags, WORDS_HELP } from "../input/vectors.js";
import { examples, wholeNumber } from "../options.js";
import {
  VECTOR_FORMATS,
  type VectorFormat,
  vectorFormatOf,
  word2vecChunks,
} from "../output/vector-file.js";

type Flags = VectorFlags & PackFlags & { format?: VectorFormat; out?: string };

export function define(command: Command): void {
  const format = new Option(
    "--format <name>",
    "by default from --out: .vec or .txt, .bin, or .pack",
  );
  command
    .summary("write word vectors in another format")
    .description(
      "Write word vectors as word2vec text or binary, or as a pack. The input is known by its " +
        "content: word2vec, GloVe, fastText, spaCy, floret, npy, or gzip of these.",
    )
    .argument("<input>", VECTORS_HELP)
    .optionsGroup("Input:")
    .option("--limit <n>", "read only the first n words", wholeNumber(1))
    .option("--words <file>", WORDS_HELP)
    .optionsGroup("Output:")
    .addOption(format.choices(VECTOR_FORMATS))
    .option(
      "--out <file>",
      "write here, whole or not at all; .gz compresses word2vec (default: standard output)",
    )
    .optionsGroup("Packs:")
    .option("--language <tag>", "the language of the words")
    .option("--space <language>", "the tag or pack whose space the vectors are already in")
    .option(
      "--max-size <megabytes>",
      `keep the first words that fit (default: ${DEFAULT_MEGABYTES})`,
      megabytes,
    )
    .option("--licence <spdx>", "the vectors' licence (default: NOASSERTION)")
    .addHelpText(
      "after",
      examples(
        "convert cc.sv.300.bin.gz --limit 200000 --out swedish.vec",
        "convert hr_core_news_lg --words croatian.txt --out croatian.bin",
        "convert mapped.vec --language sv --space en --out swedish.pack",
      ),
    )
    .action(run);
}

async function run(input: string, flags: Flags): Promise<void> {
  const { out = "-", format = vectorFormatOf(out), language, space, maxSize, licence } = flags;
  if (format !== "pack" && (language ?? space ?? maxSize ?? licence) !== undefined) {
    throw usageError(
      "--language, --space, --max-size and --licence are for packs. End --out in .pack.",
    );
  }
  if (format !== "word2vec-text" && out === "-" && process.stdout.isTTY) {
    throw usageError("Binary output would garble the terminal. Give --out a file.");
  }
  async function* chunks() {
    if (format === "pack") {
      yield await convertToPack(input, flags);
      return;
    }
    const { table } = await openVectors(input, flags);
    if (table.words.length === 0)
      throw usageError(`${input} gave no words, so there is nothing to write.`);
    yield* word2vecChunks(table, format, out);
  }
  const inputs = [input, flags.words, space].filter((path) => path !== undefined);
  await writeOutput(out, chunks(), { inputs });
}

function megabytes(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Give a number of megabytes above 0, such as 2.5.");
}
