import { openSource } from "@clsts/formats/node";
import { chooseEncoder, encoderOf } from "@clsts/languages/node";
import type { Encoder } from "@clsts/scorers";
import {
  appendToIndex,
  describeIndex,
  type Index,
  openIndex,
  writeIndex,
} from "@clsts/search/node";
import type { Command } from "commander";
import { inputError, usageError } from "../../errors.js";
import { gatherFirst } from "../../input/gather-first.js";
import { isIndexFile } from "../../input/index-file.js";
import { examples } from "../../options/examples.js";
import { addInputOptions, column } from "../../options/input.js";
import { addProductOption } from "../../options/output.js";
import { threadsOption } from "../../options/scoring.js";
import { counted } from "../../output/figures.js";
import { inform, showProgress, warn } from "../../output/messages.js";
import { isSearchable } from "../../scoring/long-texts.js";
import { type CorpusEntry, type CorpusFlags, streamCorpus } from "./corpus.js";

interface Flags extends CorpusFlags {
  out: string;
  from?: string;
  append?: boolean;
  threads?: number;
}

/** The language is judged by about this many of the first texts. */
const TEXTS_FOR_DETECTION = 50_000;

export function define(command: Command): void {
  command
    .summary("save a corpus as an index, to search it again and again")
    .description(
      "Encode a corpus once and save it as an index, which search takes in place of the corpus. " +
        "If the command fails or is killed, an earlier index at --out stays whole.",
    )
    .argument(
      "<corpus>",
      "a file with one text a line, - for standard input, or an index to build again",
    )

    .option("--append", "add to the index at --out; line numbers count on from its last text's")
    .option(
      "--from <language>",
      "a tag such as en, or a pack, for the corpus (default: detected, or the index's)",
    )
    .addOption(threadsOption())
    .addHelpText(
      "after",
      examples(
        "index english.txt --from en --out english.index",
        "index more.txt --from en --out english.index --append",
        "index faq.csv --columns answer --id-column key --out faq.index",
        "index english.index --out rebuilt.index",
        "search german.txt english.index",
      ),
    )
    .action(run);
  addInputOptions(command, "read the file as a table: the column of texts, by name or number");
  command.option("--id-column <column>", "the table's column of ids, which matches carry", column);
  addProductOption(command, "the index to write or replace");
}

async function run(path: string, flags: Flags): Promise<void> {
  const { out, append, threads } = flags;
  const { name } = openSource(path);
  const old = (await isIndexFile(path)) ? await openOldIndex(path, flags) : undefined;
  const all = searchableOf(old ? batchesOf(old) : streamCorpus(path, flags), name);
  const batches = gatherFirst(all, TEXTS_FOR_DETECTION);
  let count = 0;
  try {
    const head = (await batches.next()).value ?? [];
    if (head.length === 0 && !append) {
      throw inputError(
        "CLSTS_EMPTY_FILE",
        `${name} has nothing to index. Give a file with a sentence or paragraph on each line.`,
      );
    }
    const encoder = await openEncoder(name, head, { from: old?.pack.language, ...flags });
    async function* entries(): AsyncGenerator<CorpusEntry> {
      yield* head.splice(0);
      for await (const batch of batches) yield* batch;
    }
    const show = showProgress("Indexing");
    const onProgress = (done: number): void => {
      count = done;
      show(done);
    };
    const options = { encoder, threads, onProgress };
    if (append) await appendToIndex(out, entries(), options);
    else await writeIndex(out, entries(), options);
    const texts = counted(count, "text");
    inform(`${append ? "Added" : "Wrote"} ${texts} (${encoder.language}) to ${out}.`);
  } finally {
    await batches.return(undefined);
  }
}

function openOldIndex(path: string, { columns, idColumn }: Flags): Promise<Index> {
  if ((columns ?? idColumn) === undefined) return openIndex(path);
  throw usageError(`${path} is an index, not a table. Leave out --columns and --id-column.`);
}

async function* batchesOf(index: Index): AsyncGenerator<CorpusEntry[]> {
  for (const entry of index.entries()) yield [entry];
}

async function* searchableOf(batches: AsyncIterable<CorpusEntry[]>, name: string) {
  for await (const batch of batches) yield batch.filter((entry) => isSearchable(entry, name));
}

async function openEncoder(name: string, head: CorpusEntry[], flags: Flags): Promise<Encoder> {
  // A few added lines say less about their language than the index does.
  const from = flags.from ?? (flags.append ? (await describeIndex(flags.out)).language : undefined);
  const texts = head.map(({ text }) => text);
  const encoder = await chooseEncoder({ name, texts }, { from, onWarning: warn });
  return from === undefined ? encoderOf(encoder.language) : encoder;
}
