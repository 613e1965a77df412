import type { Scorer } from "@clsts/scorers";
import { type Command, Option } from "commander";
import { limitHeapGrowth } from "../../limit-heap.js";
import {
  addInputOptions,
  addScorerOptions,
  examples,
  FORMATS,
  type InputFlags,
  type ScorerFlags,
  type ScoringFlags,
  wholeNumber,
} from "../../options/groups.js";
import { formatOf } from "../../output/format-of.js";
import { print } from "../../output/print.js";
import { chosenScorer } from "../../scoring/scorer.js";
import { pharaohLayout, scoredWordsLayout, wordsLayout } from "./layout.js";
import type { LinkedPair } from "./link-pairs.js";

const ALL_FORMATS = [...FORMATS, "pharaoh"] as const;

interface Flags
  extends Pick<ScoringFlags, "from" | "to" | "mapping" | "limit">,
    ScorerFlags,
    InputFlags {
  pairs: string;
  tokenized?: boolean;
  format?: (typeof ALL_FORMATS)[number];
  out?: string;
}

export function define(command: Command): void {
  command
    .summary("link the words of each text to those of its translation")
    .description("Link the words of each text to those of its translation.")
    .requiredOption(
      "--pairs <file>",
      "a TSV or CSV table, or lines of SOURCE ||| TARGET; - is standard input",
    )
    .option("--tokenized", "split texts at spaces only, and link punctuation too")
    .addHelpText(
      "after",
      examples(
        "words --pairs memory.tsv",
        "words --pairs corpus.en-es --tokenized --from en --to es --format pharaoh",
        "words --pairs memory.csv --columns german,english --out links.jsonl",
      ),
    )
    .action(run)
    .optionsGroup("Languages:")
    .option(
      "--from <language>",
      "the first side's tag, such as es, or its pack or vector file (default: detected)",
    )
    .option("--to <language>", "the same for the second side")
    .option("--mapping <file>", "from clsts map; carries the --from vectors to those of --to")
    .option("--limit <n>", "read only the first n words of a vector file", wholeNumber(1));
  addScorerOptions(
    command,
    "It adds a score to each pair. Only one with similarities of its own changes the links",
  );
  addInputOptions(command, "the two columns of texts, by name or number (default: detected)");
  const format = new Option("--format <name>", "by default the extension of --out, or text");
  command
    .optionsGroup("Output:")
    .addOption(format.choices(ALL_FORMATS))
    .option("--out <file>", "write here, whole or not at all (default: standard output)");
}

async function run(flags: Flags): Promise<void> {
  limitHeapGrowth();
  const { out = "-", format = formatOf(out, ALL_FORMATS) } = flags;
  const scorer = await chosenScorer(flags);
  const layout = scorer ? scoredWordsLayout : wordsLayout;
  await print(
    linkFile({ ...flags, format }, scorer),
    format === "pharaoh" ? pharaohLayout : layout,
    {
      out,
      format: format === "pharaoh" ? "text" : format,
    },
  );
}

async function* linkFile(flags: Flags, scorer?: Scorer): AsyncGenerator<LinkedPair[]> {
  const [{ readAlignerPairs }, { linkPairs }] = await Promise.all([
    import("./aligner-pairs.js"),
    import("./link-pairs.js"),
  ]);

  yield* linkPairs(await readAlignerPairs(flags.pairs, flags), flags, scorer);
}
