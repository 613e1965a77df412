import { extname } from "node:path";
import { writeOutput } from "@clsts/formats/node";
import { MODELS } from "@clsts/training/internal";
import type { TrainOptions } from "@clsts/training/node";
import { trainOnThreads } from "@clsts/training/node/internal";
import { type Command, InvalidArgumentError, Option } from "commander";
import { usageError } from "../../errors.js";
import { assertOneStandardInput } from "../../input/standard-input.js";
import { streamPlainLines } from "../../input/texts.js";
import { examples } from "../../options/examples.js";
import { addEncodingOption } from "../../options/input.js";
import { addProductOption } from "../../options/output.js";
import { threadsOption } from "../../options/scoring.js";
import { decimalNumber, wholeNumber } from "../../options/values.js";
import { integer } from "../../output/figures.js";
import { GZIP_ENDING } from "../../output/gzip.js";
import { inform, showProgress, warn } from "../../output/messages.js";
import { word2vecChunks } from "../../vectors/write.js";

type Flags = TrainOptions & { out: string; encoding?: string };

/** Extensions that promise a format which is not written here. */
const OTHER_FORMATS = [
  ".pack",
  ".mapping",

  ".zip",
  ".npy",
  ".json",
  ".jsonl",
  ".csv",
  ".tsv",
];
const MINIMUM_USEFUL_WORDS = 100_000;

export function define(command: Command): void {
  const model = new Option("--model <name>", "the kind of vectors").choices(MODELS).default("cbow");
  command
    .summary("train word vectors on text in one language")
    .description(
      "Train word vectors on text in one language. The text is read once, as a stream. " +
        "Several threads give slightly different vectors each time; one thread does not.",
    )
    .argument("<corpus...>", "files with a sentence or paragraph a line, or - for standard input")

    .addOption(model)

    .addOption(threadsOption())
    .optionsGroup("Every model:")
    .option("--dimensions <n>", "the length of a vector (default: 100)", wholeNumber(1))
    .option("--window <n>", "neighbours on each side (default: 5; glove: 10)", wholeNumber(1))
    .option("--minimum-count <n>", "leave out rarer words (default: 5)", wholeNumber(1))
    .option("--maximum-words <n>", "keep only the n commonest words", wholeNumber(2))
    .option("--epochs <n>", "passes over the corpus (default: 5; glove: 15)", wholeNumber(1))
    .option(
      "--learning-rate <rate>",
      "at the start (default: 0.05; skip-gram: 0.025)",
      decimalNumber,
    )
    .option("--seed <n>", "the random seed (default: 1)", wholeNumber(0))
    .optionsGroup("cbow and skip-gram:")
    .option("--negatives <n>", "noise words for each prediction (default: 5)", wholeNumber(1))
    .option(
      "--sample <share>",
      "thin words commoner than this; 0: never (default: 0.001)",
      decimalNumber,
    )
    .option("--ngrams <lengths>", "also learn character n-grams, such as 3-6", lengths)
    .optionsGroup("glove:")
    .option(
      "--saturation <count>",
      "x_max, where a pair has full weight (default: 100)",
      decimalNumber,
    )
    .addHelpText(
      "after",
      examples(
        "train news.txt.gz books.txt --out english.vec",
        "train xhosa.txt --model skip-gram --ngrams 3-6 --minimum-count 2 --out xhosa.vec",
        "train german.txt --model glove --dimensions 300 --threads 1 --seed 7 --out german.bin",
      ),
    )
    .action(run);
  addEncodingOption(command);
  addProductOption(command, "word2vec text, or binary if the name ends in .bin; .gz compresses it");
}

async function run(paths: string[], { out, encoding, ...settings }: Flags): Promise<void> {
  const format = formatFor(out);
  assertOneStandardInput(paths);
  const start = performance.now();
  const showReading = showProgress("Reading words");
  let [read, kept] = [0, 0];

  async function* chunks() {
    const table = await trainOnThreads(readTexts(paths, encoding), {
      ...settings,
      onRead(words) {
        read = words;
        showReading(words);
      },
      onProgress: showProgress("Training"),
    });
    kept = table.words.length;
    yield* word2vecChunks(table, format, out);
  }
  await writeOutput(out, chunks());

  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  inform(`Trained ${integer(kept)} vectors on ${integer(read)} words in ${seconds} s.`);
  if (read < MINIMUM_USEFUL_WORDS)
    warn("That is very little text. Good vectors take millions of words.");
}

async function* readTexts(paths: string[], encoding?: string): AsyncGenerator<string[]> {
  for (const path of paths) {
    for await (const lines of streamPlainLines(path, { encoding }).batches) {
      yield lines.map(({ text }) => text);
    }
  }
}

function formatFor(path: string) {
  const extension = extname(path.replace(GZIP_ENDING, "")).toLowerCase();
  if (extension === ".bin") return "word2vec-binary";
  if (!OTHER_FORMATS.includes(extension)) return "word2vec-text";
  const packs = extension === ".pack" ? " clsts map makes a pack from that." : "";
  throw usageError(`${path} would hold word2vec vectors. End its name in .vec or .bin.${packs}`);
}

function lengths(text: string): [number, number] {
  const [, shortest, longest = shortest] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (shortest !== undefined) return [Number(shortest), Number(longest)];
  throw new InvalidArgumentError("Give the shortest and the longest length, such as 3-6.");
}
