import type { Command } from "commander";
import { isBlank, readSides, TEXT_COLUMNS_HELP } from "../input/texts.js";
import {
  addInputOptions,
  addOutputOptions,
  addScoringOptions,
  examples,
  type InputFlags,
  type OutputFlags,
  wholeNumber,
} from "../options.js";
import { decimal } from "../output/figures.js";
import { type Layout, print } from "../output/print.js";
import { scoringFiles } from "../scoring.js";
import { type Answer, EXACT_HELP, type SearchFlags, searchFiles } from "../search-files.js";

type Flags = SearchFlags & InputFlags & OutputFlags;

export function define(command: Command): void {
  command
    .summary("find each line's closest lines in another file")
    .description(
      "Find each query's closest lines in a corpus. Matches are ranked by margin, which discounts " +
        "lines that are close to everything, so their scores need not be in order.",
    )
    .argument("<queries>", "a file with one text a line, or - for standard input")
    .argument("<corpus>", "the file to search, in the same form")
    .option("--top <n>", "how many matches each query gets", wholeNumber(1), 5)
    .option("--exact", EXACT_HELP)
    .addHelpText(
      "after",
      examples(
        "search german.txt english.txt",
        "search german.txt english.txt --from de --to en --top 1 --out matches.jsonl",
        "search questions.csv answers.csv --columns question,answer --exact",
      ),
    )
    .action(run);
  addScoringOptions(command);
  addInputOptions(command, TEXT_COLUMNS_HELP);
  addOutputOptions(command);
}

async function run(queries: string, corpus: string, flags: Flags): Promise<void> {
  async function* results() {
    const { answers } = await searchFiles(await readSides([queries, corpus], flags), flags);
    yield answers.slice(0, answers.findLastIndex((answer) => !isBlank(answer)) + 1);
  }
  await print(results(), layout, { ...flags, inputs: [queries, corpus, ...scoringFiles(flags)] });
}

const layout: Layout<Answer> = {
  text(answer) {
    if (isBlank(answer)) return [];
    const found = answer.matches.map(({ line, text, score, margin }) => {
      const lead = margin === undefined ? "" : `  margin ${decimal(margin).padStart(6)}`;
      return `  score ${decimal(score).padStart(6)}${lead}  ${line}: ${text}`;
    });
    return [`${answer.line}: ${answer.text}`, ...(found.length > 0 ? found : ["  no match"]), ""];
  },
  columns: ["line", "rank", "match_line", "score", "margin", "query", "match"],
  rows: ({ line, text, matches }) =>
    matches.map((match, index) => [
      line,
      index + 1,
      match.line,
      match.score,
      match.margin,
      text,
      match.text,
    ]),
  record: ({ line, matches, coverage }) => ({
    line,
    matches: matches.map(({ line, score, margin }) => ({ line, score, margin })),
    coverage,
  }),
};
