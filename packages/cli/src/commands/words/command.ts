import type { Command } from "commander";
import { limitHeapGrowth } from "../../limit-heap.js";
import { examples } from "../../options/examples.js";
import type { InputFlags } from "../../options/input.js";
import { addInputOptions } from "../../options/input.js";
import type { OutputFlags } from "../../options/output.js";
import { addOutputOptions, FORMATS } from "../../options/output.js";
import type { LanguageFlags } from "../../options/scoring.js";
import { addLanguageOptions, addScorerOptions, type ScorerFlags } from "../../options/scoring.js";
import { formatOf } from "../../output/format-of.js";
import { print } from "../../output/print.js";
import { chosenScorer } from "../../scoring/scorer.js";
import { readAlignerPairs } from "./aligner-pairs.js";
import { pharaohLayout, scoredWordsLayout, wordsLayout } from "./layout.js";
import { linkStream } from "./link-pairs.js";

const ALL_FORMATS = [...FORMATS, "pharaoh"] as const;

interface Flags
  extends LanguageFlags,
    ScorerFlags,
    InputFlags,
    OutputFlags<(typeof ALL_FORMATS)[number]> {
  pairs: string;
  tokenized?: boolean;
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
    .action(run);
  addLanguageOptions(command);
  addScorerOptions(
    command,
    "It adds a score to each pair. Only one with similarities of its own changes the links",
  );
  addInputOptions(command, "the two columns of texts, by name or number (default: detected)");
  addOutputOptions(command, ALL_FORMATS);
}

async function run(flags: Flags): Promise<void> {
  limitHeapGrowth();
  const { out = "-", format = formatOf(out, ALL_FORMATS) } = flags;
  const scorer = await chosenScorer(flags);
  async function* results() {
    yield* linkStream(await readAlignerPairs(flags.pairs, flags), { ...flags, format }, scorer);
  }
  if (format === "pharaoh") await print(results(), pharaohLayout, { out, format: "text" });
  else await print(results(), scorer ? scoredWordsLayout : wordsLayout, { out, format });
}
