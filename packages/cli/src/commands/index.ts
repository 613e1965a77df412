import { openSource } from "@clsts/formats/node";
import { chooseEncoder } from "@clsts/languages/node";
import type { Encoder } from "@clsts/scorers";
import { appendToIndex, describeIndex, writeIndex } from "@clsts/search/node";
import type { Command } from "commander";
import { codeOf, inputError, locate } from "../errors.js";
import { type CorpusEntry, type CorpusFlags, streamCorpus } from "../input/corpus.js";
import { isBlank } from "../input/texts.js";
import { addInputOptions, examples, wholeNumber } from "../options.js";
import { inform, showProgress, warn } from "../output/messages.js";

interface Flags extends CorpusFlags {
  out: string;
  from?: string;
  append?: boolean;
  threads?: number;
}

/** The language is judged by about this many of the first texts. */
const TEXTS_FOR_DETECTION = 50_000;
const NO_ROOM = ["ENOSPC", "EDQUOT", "EFBIG"];

export function define(command: Command): void {
  command
    .summary("save a corpus as an index, to search it again and again")
    .description(
      "Encode a corpus once and save it as an index, which search takes in place of the corpus. " +
        "If the command fails or is killed, an earlier index at --out stays whole.",
    )
    .argument("<corpus>", "a file with one text a line, or - for standard input")
    .requiredOption("--out <file>", "the index to write or replace")
    .option("--append", "add to the index at --out; line numbers count on from its last text's")
    .option(
      "--from <language>",
      "the corpus's tag, such as en, or its pack (default: detected, or the index's)",
    )
    .option("--threads <n>", "the most threads to use (default: one a core)", wholeNumber(1))
    .addHelpText(
      "after",
      examples(
        "index english.txt --from en --out english.index",
        "index more.txt --from en --out english.index --append",
        "index faq.csv --columns answer --id-column key --out faq.index",
        "search german.txt english.index",
      ),
    )
    .action(run);
  addInputOptions(command, "read the file as a table: the column of texts, by name or number");
  command.option(
    "--id-column <column>",
    "the table's column of ids, which matches carry",
    (text) => (/^\d+$/.test(text) ? Number(text) : text),
  );
}

async function run(path: string, flags: Flags): Promise<void> {
  const { out, append, threads } = flags;
  const { name } = openSource(path);
  const batches = streamCorpus(path, flags);
  let count = 0;
  try {
    const head = await readHead(batches);
    if (head.length === 0 && !append) {
      throw inputError("CLSTS_EMPTY_FILE", `${name} has only blank lines. Give a file with text.`);
    }
    const encoder = await openEncoder(name, head, flags);
    async function* entries(): AsyncGenerator<CorpusEntry> {
      yield* head.splice(0);
      for await (const batch of batches) yield* batch.filter((entry) => !isBlank(entry));
    }
    const show = showProgress("Indexing");
    const onProgress = (done: number): void => {
      count = done;
      show(done);
    };
    const options = { encoder, threads, onProgress };
    if (append) await appendToIndex(out, entries(), options);
    else await writeIndex(out, entries(), { ...options, inputs: [path, flags.from ?? path] });
    const texts = `${count.toLocaleString("en")} ${count === 1 ? "text" : "texts"}`;
    inform(`${append ? "Added" : "Wrote"} ${texts} (${encoder.language}) to ${out}.`);
  } catch (error) {
    throw explain(error, name, out);
  } finally {
    await batches.return(undefined);
  }
}

async function readHead(batches: AsyncGenerator<CorpusEntry[]>): Promise<CorpusEntry[]> {
  const head: CorpusEntry[] = [];
  while (head.length < TEXTS_FOR_DETECTION) {
    const next = await batches.next();
    if (next.done) break;
    for (const entry of next.value) if (!isBlank(entry)) head.push(entry);
  }
  return head;
}

async function openEncoder(name: string, head: CorpusEntry[], flags: Flags): Promise<Encoder> {
  // A few added lines say less about their language than the index does.
  const from = flags.from ?? (flags.append ? (await describeIndex(flags.out)).language : undefined);
  const texts = head.map(({ text }) => text);
  return chooseEncoder({ name, texts }, { from, onWarning: warn });
}

function explain(error: unknown, corpus: string, out: string): unknown {
  const { line, message } = Object(error);
  if (codeOf(error) === "CLSTS_TEXT_TOO_LONG") return locate(error, corpus, line);
  if (!NO_ROOM.includes(codeOf(error))) return error;
  return new Error(`There is no room to write ${out}, which is left as it was (${message}).`, {
    cause: error,
  });
}
