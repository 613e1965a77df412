import { chooseEncoder } from "@clsts/languages/node";
import type { Encoder } from "@clsts/scorers";
import { embed } from "@clsts/search";
import type { Command } from "commander";
import { gatherFirst } from "../../input/gather-first.js";
import { isBlank, ONE_COLUMN_HELP, streamTexts } from "../../input/texts.js";
import { examples } from "../../options/examples.js";
import { addInputOptions, type InputFlags } from "../../options/input.js";
import { addOutputOptions, type OutputFlags } from "../../options/output.js";
import { fromOption } from "../../options/scoring.js";
import { warn } from "../../output/messages.js";
import { type Layout, print } from "../../output/print.js";

type Flags = InputFlags & OutputFlags & { from?: string };

interface Embedded {
  line: number;
  language: string | null;
  vector: number[] | null;
}

/** This many of the first lines say which languages to expect. */
const LINES_FOR_DETECTION = 10_000;

const layout: Layout<Embedded> = {
  text: ({ line, language, vector }) => [
    `${line}  ${language ?? "none"}  ${vector?.join(" ") ?? "none"}`,
  ],
  columns: ["line", "language", "vector"],
  rows: ({ line, language, vector }) => [[line, language, vector?.join(" ")]],
  record: (embedded) => embedded,
};

export function define(command: Command): void {
  command
    .summary("turn each line into a vector, for a vector database")
    .description(
      "Give each line a vector of unit length. All languages share one space, so the dot product of " +
        "two vectors is their cosine. A line with no usable word gets none.",
    )
    .argument("<file>", "a file with one text a line, or - for standard input")
    .addOption(fromOption())
    .addHelpText("after", examples("embed tickets.txt --out vectors.jsonl"))
    .action((path: string, flags: Flags) => print(embedFile(path, flags), layout, flags));
  addInputOptions(command, ONE_COLUMN_HELP);
  addOutputOptions(command);
}

async function* embedFile(path: string, flags: Flags): AsyncGenerator<Embedded[]> {
  const { name, batches } = streamTexts(path, flags);
  let encoder: Encoder | undefined;
  for await (const lines of gatherFirst(batches, LINES_FOR_DETECTION)) {
    const texts = lines.map(({ text }) => text);
    encoder ??= await chooseEncoder({ name, texts }, { from: flags.from, onWarning: warn });
    const encoded = await encoder.encode(texts);
    yield embed(encoded).map((vector, at) => ({
      line: lines[at].line,
      language: isBlank(lines[at]) ? null : (encoded[at].language ?? null),
      // Nine digits say all of a float32.
      vector: vector && Array.from(vector, (value) => Number(value.toPrecision(9))),
    }));
  }
}
