import type { Command } from "commander";
import { isIndexFile } from "../../input/index-file.js";
import {
  isBlank,
  readSides,
  readWhole,
  streamSides,
  TEXT_COLUMNS_HELP,
} from "../../input/texts.js";
import { examples } from "../../options/examples.js";
import type { InputFlags } from "../../options/input.js";
import { addInputOptions } from "../../options/input.js";
import type { OutputFlags } from "../../options/output.js";
import { addOutputOptions } from "../../options/output.js";
import { addScoringOptions } from "../../options/scoring.js";
import { wholeNumber } from "../../options/values.js";
import { print } from "../../output/print.js";
import { addQueueOptions } from "../../queue/options.js";
import { EXACT_HELP, type SearchFlags, searchFiles } from "../../scoring/search-files.js";
import { layout, layoutWithIds } from "./layout.js";
import { openForSearch, searchIndex } from "./search-index.js";

type Flags = SearchFlags & InputFlags & OutputFlags;

export function define(command: Command): void {
  command
    .summary("find each line's closest lines in another file")
    .description(
      "Find each query's closest lines in a corpus. Matches are ranked by margin, which discounts " +
        "lines that are close to everything, so their scores need not be in order.",
    )
    .argument("<queries>", "a file with one text a line, or - for standard input")
    .argument("<corpus>", "the file to search, in the same form, or an index from clsts index")
    .option("--top <n>", "how many matches each query gets", wholeNumber(1), 5)
    .option("--exact", EXACT_HELP)
    .addHelpText(
      "after",
      examples(
        "search german.txt english.txt",
        "search german.txt english.txt --from de --to en --top 1 --out matches.jsonl",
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

async function run(queries: string, corpus: string, flags: Flags): Promise<void> {
  const paths: [string, string] = [queries, corpus];
  // An index is opened first, since its ids add a column.
  const index = (await isIndexFile(corpus)) ? await openForSearch(corpus, flags) : undefined;
  async function* results() {
    const answers = index
      ? await searchIndex(await readWhole(streamSides(paths, flags)[0]), index, flags)
      : (await searchFiles(await readSides(paths, flags), flags)).answers;
    yield answers.slice(0, answers.findLastIndex((answer) => !isBlank(answer)) + 1);
  }
  await print(results(), index?.hasIds ? layoutWithIds : layout, flags);
}
