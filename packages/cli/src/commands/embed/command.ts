import { openSource } from "@clsts/formats/node";
import { chooseEncoder } from "@clsts/languages/node";
import type { Encoder } from "@clsts/scorers";
import { embed } from "@clsts/search";
import type { Command } from "commander";
import { CORPUS_HELP, type NumberedEntry, streamNumbered } from "../../input/corpus.js";
import { gatherFirst } from "../../input/gather-first.js";
import { isBlank, ONE_COLUMN_HELP } from "../../input/texts.js";
import { examples } from "../../options/examples.js";
import { addInputOptions, type InputFlags } from "../../options/input.js";
import { addOutputOptions, type OutputFlags } from "../../options/output.js";
import { fromOption } from "../../options/scoring.js";
import { warn } from "../../output/messages.js";
import { type Layout, print } from "../../output/print.js";

type Flags = InputFlags & OutputFlags & { from?: string };

interface Embedded extends Omit<NumberedEntry, "text"> {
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
    .argument("<file>", `${CORPUS_HELP}; - for standard input`)
    .addOption(fromOption())
    .addHelpText("after", examples("embed tickets.txt --out vectors.jsonl"))
    .action((path: string, flags: Flags) => print(embedFile(path, flags), layout, flags));
  addInputOptions(command, ONE_COLUMN_HELP);
  addOutputOptions(command);
}

async function* embedFile(path: string, flags: Flags): AsyncGenerator<Embedded[]> {
  const { name } = openSource(path);
  let encoder: Encoder | undefined;
  for await (const lines of gatherFirst(streamNumbered(path, flags), LINES_FOR_DETECTION)) {
    const texts = lines.map(({ text }) => text);
    encoder ??= await chooseEncoder({ name, texts }, { from: flags.from, onWarning: warn });
    const encoded = await encoder.encode(texts);
    yield embed(encoded).map((vector, at) => ({
      line: lines[at].line,
      id: lines[at].id,
      language: isBlank(lines[at]) ? null : (encoded[at].language ?? null),
      // Nine digits say all of a float32.
      vector: vector && Array.from(vector, (value) => Number(value.toPrecision(9))),
    }));
  }
}
