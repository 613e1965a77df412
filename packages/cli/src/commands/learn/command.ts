import { evaluateRetrieval } from "@clsts/eval";
import { readLines } from "@clsts/formats";
import { openSource, writeOutput } from "@clsts/formats/node";
import { openPack } from "@clsts/languages/node";
import { coverage, createEncoder } from "@clsts/scorers";
import { search } from "@clsts/search";
import { learnPack, type TextPair } from "@clsts/training";
import { holdOut } from "@clsts/training/internal";
import { type Pack, parsePack } from "@clsts/vectors";
import { type Command, InvalidArgumentError, Option } from "commander";
import { usageError } from "../../errors.js";
import { assertOneStandardInput } from "../../input/texts.js";
import {
  addInputOptions,
  examples,
  FORMATS,
  type InputFlags,
  type OutputFlags,
  wholeNumber,
} from "../../options/groups.js";
import { showProgress, warn } from "../../output/messages.js";
import { print } from "../../output/print.js";
import { meanCoverage } from "../eval/retrieval/layout.js";
import { readEntries, readParallel } from "./bitext.js";
import { type HeldOut, type Learning, learnLayout } from "./layout.js";

interface Flags extends InputFlags, Pick<OutputFlags, "format"> {
  parallel?: string[];
  dictionary?: string[];
  text?: string[];
  heldOut: number;
  licence?: string;
  out: string;
}

/** Under this, most searches with the pack would fail. */
const MINIMUM_USEFUL_PRECISION = 0.5;

export function define(command: Command): void {
  command
    .summary("make a pack for a new language from parallel text and dictionaries")
    .description(
      "Make a pack for a new language from its translations into English. The pack works with --from and --to in every command, against every shipped language.",
    )
    .argument("<language>", "the new language's tag, such as xh", languageTag)
    .option(
      "--parallel <files...>",
      "a file, then its English translation line by line; repeatable",
    )
    .option(
      "--dictionary <files...>",
      "a table of words or sentences and their English; repeatable",
    )
    .option("--text <files...>", "untranslated text, for word frequencies; repeatable")
    .option("--held-out <n>", "the most pairs to keep back for a test", wholeNumber(0), 500)
    .option("--licence <name>", "the licence that the pack states (default: NOASSERTION)")
    .addHelpText(
      "after",
      examples(
        "learn xh --parallel bible.xh bible.en --dictionary words.csv --out xh.pack",
        "search questions.xh answers.en --from xh.pack --to en",
      ),
    )
    .action(run);
  addInputOptions(command, "the dictionaries' two columns, by name or number, English second");
  command
    .optionsGroup("Output:")
    .requiredOption("--out <pack>", "the pack to write, whole or not at all")
    .addOption(new Option("--format <name>", "of the report (default: text)").choices(FORMATS));
}

function languageTag(text: string): string {
  try {
    return Intl.getCanonicalLocales(text.replaceAll("_", "-"))[0];
  } catch {
    throw new InvalidArgumentError("Give a language tag, such as xh.");
  }
}

async function run(language: string, flags: Flags): Promise<void> {
  const { parallel = [], dictionary = [], text = [], out, format } = flags;
  checkUsage(flags, [...parallel, ...dictionary, ...text]);
  const reports: Learning[] = [];
  async function* content() {
    const { bytes, report } = await learn(language, flags);
    reports.push(report);
    yield bytes;
  }
  await writeOutput(out, content());
  async function* results() {
    yield reports;
  }
  await print(results(), learnLayout, { format });
}

function checkUsage(
  { parallel = [], dictionary = [], columns, out }: Flags,
  inputs: string[],
): void {
  if (parallel.length + dictionary.length === 0) {
    throw usageError("There is nothing to learn from. Give --parallel or --dictionary.");
  }
  if (parallel.length % 2 === 1) {
    throw usageError("--parallel takes two files: the new language's, then the English one.");
  }
  if (columns && (columns.length !== 2 || dictionary.length === 0)) {
    throw usageError(
      "--columns names two columns of a --dictionary, as in --columns xhosa,english.",
    );
  }
  assertOneStandardInput(inputs);
  if (out === "-") throw usageError("The report goes to standard output. Give --out a file.");
}

async function learn(language: string, flags: Flags) {
  const { parallel = [], dictionary = [], text = [], licence, encoding } = flags;
  const english = await openPack("en");
  const files: TextPair[][] = [];
  for (let at = 0; at < parallel.length; at += 2) {
    files.push(await readParallel([parallel[at], parallel[at + 1]], english, flags));
  }
  for (const path of dictionary) files.push(await readEntries(path, language, english, flags));
  const texts: string[] = [];
  for (const path of text) {
    for await (const lines of readLines(openSource(path), { encoding, onWarning: warn })) {
      for (const line of lines) texts.push(line.text);
    }
  }

  const { training, test } = holdOut(files.flat(), flags.heldOut);
  const onProgress = showProgress("Learning");
  const options = { language, teacher: english, texts, licence, onProgress, onWarning: warn };
  const { bytes, used } = await learnPack(training, options);
  const pack = parsePack(bytes);
  const report: Learning = {
    ...{ language, pack: flags.out, bytes: bytes.length, words: pack.size },
    ngrams: pack.ngrams?.size ?? 0,
    used,
    skipped: training.length - used,
    heldOut: test.length > 0 ? await measure(test, pack, english) : null,
  };
  return { bytes, report };
}

async function measure(test: TextPair[], pack: Pack, english: Pack): Promise<HeldOut> {
  const queries = createEncoder(pack).encode(test.map(({ source }) => source));
  const corpus = createEncoder(english).encode(test.map(({ target }) => target));
  const { matches } = await search(queries, corpus, { top: 5 });
  const { p1, p5 } = evaluateRetrieval(matches.map((found) => found.map(({ index }) => index)));
  if (p1 < MINIMUM_USEFUL_PRECISION) {
    warn(
      "The pack misses most held-out translations. Check that the files' lines match, or add more text.",
    );
  }
  return { pairs: test.length, p1, p5, wordCoverage: meanCoverage(queries.map(coverage)) };
}
