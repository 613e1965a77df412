import { isIndexFile } from "@clsts/search/node/internal";
import type { Command } from "commander";
import { usageError } from "../../errors.js";
import { CORPUS_HELP, entriesOf, hasOwnEntries, streamCorpus } from "../../input/corpus.js";
import { isBlank, readWhole, streamSides, TEXT_COLUMNS_HELP } from "../../input/texts.js";
import { limitInlining } from "../../limit-inlining.js";
import { examples } from "../../options/examples.js";
import type { InputFlags } from "../../options/input.js";
import { addInputOptions } from "../../options/input.js";
import type { OutputFlags } from "../../options/output.js";
import { addOutputOptions } from "../../options/output.js";
import { addScoringOptions } from "../../options/scoring.js";
import { wholeNumber } from "../../options/values.js";
import { print } from "../../output/print.js";
import { addQueueOptions } from "../../queue/options.js";
import { openScorer } from "../../scoring/scorer.js";
import {
  type CorpusSource,
  EXACT_HELP,
  type SearchFlags,
  searchFile,
} from "../../scoring/search-files.js";
import { layout, layoutWithIds } from "./layout.js";

type Flags = SearchFlags & InputFlags & OutputFlags;

export function define(command: Command): void {
  command
    .summary("find each line's closest texts in a corpus")
    .description(
      "Find each query's closest texts in a corpus: its translations, or the passages that answer it. " +
        "The order rests on more than the score, so scores need not be in order.",
    )
    .argument("<queries>", "a file with one text a line, or - for standard input")
    .argument("<corpus>", `${CORPUS_HELP}; or an index from clsts index`)
    .option("--top <n>", "how many matches each query gets", wholeNumber(1), 5)
    .option("--exact", EXACT_HELP)
    .option("--explain", "give each match the words to highlight, in the text and JSONL formats")
    .addHelpText(
      "after",
      examples(
        "search german.txt english.txt",
        "search german.txt english.txt --from de --to en --top 1 --out matches.jsonl",
        "search questions.txt help/ --top 3 --explain",
        "search german.txt english.index",
        "search questions.csv answers.csv --columns question,answer --exact",
      ),
    )
    .action(run);
  addScoringOptions(command);
  addQueueOptions(command);
  addInputOptions(command, TEXT_COLUMNS_HELP);
  addOutputOptions(command);
}

/** These change how a corpus is encoded, and an index's is encoded already. */
const NOT_FOR_AN_INDEX = {
  mapping: "--mapping",
  limit: "--limit",
  encoder: "--encoder",
  encoderLevel: "--encoder-level",
  encoderPrecision: "--encoder-precision",
  dropFrequent: "--drop-frequent",
} as const;

/** With fewer, little code gets hot enough to be optimised. */
const MANY_QUERIES = 100;

async function run(queryPath: string, corpusPath: string, flags: Flags): Promise<void> {
  // A misspelt scorer is reported before the texts are read.
  await openScorer(flags);
  const [queries, lines] = streamSides([queryPath, corpusPath], flags);
  let corpus: CorpusSource = { name: lines.name, entries: entriesOf(lines.batches) };
  if (await isIndexFile(corpusPath)) {
    refuseForIndex(corpusPath, flags);
    corpus = { name: corpusPath };
  } else if (hasOwnEntries(corpusPath)) {
    corpus.entries = entriesOf(
      streamCorpus(corpusPath, { encoding: flags.encoding, to: flags.to }),
    );
  }
  const file = await readWhole(queries);
  if (file.texts.length >= MANY_QUERIES) limitInlining();
  const { answers, hasIds } = await searchFile(file, corpus, flags);
  const results = answers.slice(0, answers.findLastIndex((answer) => !isBlank(answer)) + 1);
  await print([results], hasIds ? layoutWithIds : layout, flags);
}

function refuseForIndex(path: string, flags: Flags): void {
  for (const [key, flag] of Object.entries(NOT_FOR_AN_INDEX)) {
    if (!(key in flags)) continue;
    throw usageError(
      `${path} is an index, which works with packs as they are. For ${flag}, search the text file.`,
    );
  }
}
