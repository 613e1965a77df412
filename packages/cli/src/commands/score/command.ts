import { existsSync } from "node:fs";
import { inputError } from "@clsts/errors";
import type { Command } from "commander";
import { usageError } from "../../errors.js";
import { examples } from "../../options/examples.js";
import type { InputFlags } from "../../options/input.js";
import { addInputOptions, refuseTableFlags } from "../../options/input.js";
import type { OutputFlags } from "../../options/output.js";
import { addOutputOptions } from "../../options/output.js";
import { addScoringOptions, type ScoringFlags } from "../../options/scoring.js";
import { warn } from "../../output/messages.js";
import { print } from "../../output/print.js";
import { type ScoredPair, scorePairs } from "../../scoring/score-pairs.js";
import { scoreLayout } from "./layout.js";
import { prepareShortRun } from "./short-run.js";

interface Flags extends ScoringFlags, InputFlags, OutputFlags {
  pairs?: string;
  explain?: boolean;
}

export function define(command: Command): void {
  command
    .summary("score two texts, or each pair in a table")
    .description(
      "Score how close two texts are in meaning. Higher is closer. The default scorer gives at most 1.",
    )
    .argument("[a]", "a text in quotes, or - for standard input")
    .argument("[b]", "the text to compare it with")
    .option(
      "--pairs <file>",
      "score each pair of a TSV, CSV, JSONL, TMX, XLIFF or PO file; - is standard input",
    )
    .option("--explain", "show what differs in meaning, and the word links behind each score")
    .showHelpAfterError("Put each text in quotes, after -- if it starts with a dash. See --help.")
    .addHelpText(
      "after",
      examples(
        'score "El perro duerme en el sofá" "The dog is asleep on the couch" --explain',
        "score Hund dog --from de --to en",
        "score --pairs memory.csv --columns german,english --out scores.tsv",
      ),
    )
    .action(run);
  addScoringOptions(command);
  addInputOptions(command, "the two columns of texts, by name or number (default: detected)");
  addOutputOptions(command);
}

async function run(a: string | undefined, b: string | undefined, flags: Flags): Promise<void> {
  const { pairs, explain = false } = flags;
  const texts = [a, b].filter((text) => text !== undefined);
  if (texts.length !== (pairs === undefined ? 2 : 0)) {
    throw usageError(
      'Give either two texts, as in score "Buenos días" "Good morning", or a table with --pairs FILE.',
    );
  }
  const results = pairs === undefined ? scoreTexts(texts, flags) : scoreTable(pairs, flags);
  const layout = scoreLayout({ alone: pairs === undefined, explain });
  await print(results, layout, flags);
}

async function* scoreTable(path: string, flags: Flags): AsyncGenerator<ScoredPair[] | Uint8Array> {
  yield* (await import("./table.js")).scoreTable(path, flags);
}

async function* scoreTexts(texts: string[], flags: Flags): AsyncGenerator<ScoredPair[]> {
  refuseTableFlags(flags, "the table of --pairs");
  if (texts.every((text) => text === "-")) {
    throw usageError("Standard input can be read only once. Type one of the two texts.");
  }
  if (texts.every((text) => text.includes(".") && existsSync(text))) {
    warn(
      "The names of the files are scored, not their contents. For files, see --pairs and search.",
    );
  }
  const source = await readText(texts[0], "first", flags);
  const target = await readText(texts[1], "second", flags);
  prepareShortRun();
  for await (const scored of scorePairs({ batches: [[{ line: 1, source, target }]] }, flags)) {
    // A text that no pack fits has had its warning.
    const [{ score, languages }] = scored;
    if (score === null && !languages.includes(null)) warn(whyNoScore(scored[0]));
    yield scored;
  }
}

async function readText(argument: string, ordinal: string, { encoding }: Flags): Promise<string> {
  const text =
    argument === "-" ? await (await import("./piped-text.js")).readPipedText(encoding) : argument;
  if (text.trim() !== "") return text;
  throw inputError("CLSTS_EMPTY_TEXT", `The ${ordinal} text is empty. Give at least one word.`);
}

function whyNoScore({ coverage: [source, target] }: ScoredPair): string {
  if (source > 0 && target > 0) return "There is no score: the scorer gave none for these texts.";
  const subject =
    source === target ? "neither text has a" : `the ${source > 0 ? "second" : "first"} text has no`;
  return `There is no score: ${subject} known word. Check the spelling, --from and --to.`;
}
