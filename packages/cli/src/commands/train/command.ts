import { extname } from "node:path";
import { readLines } from "@clsts/formats";
import { openSource, writeOutput } from "@clsts/formats/node";
import { MODELS } from "@clsts/training/internal";
import { type TrainOptions, trainVectors } from "@clsts/training/node";
import { writeWord2vecBinary, writeWord2vecText } from "@clsts/vectors";
import { type Command, InvalidArgumentError, Option } from "commander";
import { usageError } from "../../errors.js";
import { assertOneStandardInput } from "../../input/texts.js";
import { examples, wholeNumber } from "../../options/groups.js";
import { inform, showProgress, warn } from "../../output/messages.js";

type Flags = TrainOptions & { out: string; encoding?: string };

/** Extensions that promise a format which is not written here. */
const OTHER_FORMATS = [
  ".pack",
  ".mapping",
  ".gz",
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
    .requiredOption("--out <file>", "word2vec text, or word2vec binary if the name ends in .bin")
    .addOption(model)
    .option("--encoding <name>", "such as windows-1251 (default: detected)")
    .option("--threads <n>", "the most threads to use (default: one a core)", wholeNumber(1))
    .optionsGroup("Every model:")
    .option("--dimensions <n>", "the length of a vector (default: 100)", wholeNumber(1))
    .option("--window <n>", "neighbours on each side (default: 5; glove: 10)", wholeNumber(1))
    .option("--minimum-count <n>", "leave out rarer words (default: 5)", wholeNumber(1))
    .option("--maximum-words <n>", "keep only the n commonest words", wholeNumber(2))
    .option("--epochs <n>", "passes over the corpus (default: 5; glove: 15)", wholeNumber(1))
    .option("--learning-rate <rate>", "at the start (default: 0.05; skip-gram: 0.025)", decimal)
    .option("--seed <n>", "for everything random (default: 1)", wholeNumber(0))
    .optionsGroup("cbow and skip-gram:")
    .option("--negatives <n>", "noise words for each prediction (default: 5)", wholeNumber(1))
    .option("--sample <share>", "thin words commoner than this; 0: never (default: 0.001)", decimal)
    .option("--ngrams <lengths>", "also learn character n-grams, such as 3-6", lengths)
    .optionsGroup("glove:")
    .option("--saturation <count>", "x_max, where a pair has full weight (default: 100)", decimal)
    .addHelpText(
      "after",
      examples(
        "train news.txt.gz books.txt --out english.vec",
        "train xhosa.txt --model skip-gram --ngrams 3-6 --minimum-count 2 --out xhosa.vec",
        "train german.txt --model glove --dimensions 300 --threads 1 --seed 7 --out german.bin",
      ),
    )
    .action(run);
}

async function run(paths: string[], { out, encoding, ...settings }: Flags): Promise<void> {
  const write = writerFor(out);
  assertOneStandardInput(paths);
  const start = performance.now();
  const showReading = showProgress("Reading words");
  let [read, kept] = [0, 0];

  async function* chunks() {
    const table = await trainVectors(readTexts(paths, encoding), {
      ...settings,
      onRead(words) {
        read = words;
        showReading(words);
      },
      onProgress: showProgress("Training"),
    });
    kept = table.words.length;
    const onSkip = (word: string) => {
      kept--;
      warn(`"${word}" is left out, because a word2vec file cannot hold a word with a space.`);
    };
    yield* write(table, { onSkip, onProgress: showProgress("Writing") });
  }
  await writeOutput(out, chunks());

  const [vectors, words] = [kept, read].map((count) => count.toLocaleString("en"));
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  inform(`Trained ${vectors} vectors on ${words} words in ${seconds} s.`);
  if (read < MINIMUM_USEFUL_WORDS)
    warn("That is very little text. Good vectors take millions of words.");
}

async function* readTexts(paths: string[], encoding?: string): AsyncGenerator<string[]> {
  for (const path of paths) {
    for await (const lines of readLines(openSource(path), { encoding, onWarning: warn })) {
      yield lines.map(({ text }) => text);
    }
  }
}

function writerFor(path: string): typeof writeWord2vecText {
  const extension = extname(path).toLowerCase();
  if (extension === ".bin") return writeWord2vecBinary;
  if (!OTHER_FORMATS.includes(extension)) return writeWord2vecText;
  const packs = extension === ".pack" ? " clsts map makes a pack from that." : "";
  throw usageError(`${path} would hold word2vec vectors. End its name in .vec or .bin.${packs}`);
}

function decimal(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number that is not negative, such as 0.05 or 1e-4.");
}

function lengths(text: string): [number, number] {
  const [, shortest, longest = shortest] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (shortest !== undefined) return [Number(shortest), Number(longest)];
  throw new InvalidArgumentError("Give the shortest and the longest length, such as 3-6.");
}
