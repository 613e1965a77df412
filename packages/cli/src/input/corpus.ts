// The forms that a corpus comes in: lines, a table's column, JSONL, or a folder of documents.
import { normalize, sep } from "node:path";
import { inputError } from "@clsts/errors";
import { readLines } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { isFolder } from "@clsts/formats/node/internal";
import type { IndexEntry } from "@clsts/search";
import { checkEntry } from "@clsts/search/internal";
import { usageError } from "../errors.js";
import { type InputFlags, readingOptions, refuseTableFlags } from "../options/input.js";
import { listFiles, openDocument } from "./documents.js";
import { openTable } from "./table.js";
import { type NumberedText, streamLines } from "./texts.js";

export interface CorpusFlags extends InputFlags {
  idColumn?: string | number;
}

export type NumberedEntry = NumberedText & Pick<IndexEntry, "id">;

export const CORPUS_HELP =
  "a file of one text a line, JSONL with id, text and metadata, or a folder of documents";

/** Whether a corpus is of a form that has no columns. */
export function hasOwnEntries(path: string): boolean {
  return path !== "-" && (isFolder(path) || /\.(?:jsonl|ndjson)(?:\.gz)?$/i.test(path));
}

/** A corpus's entries, one batch at a time. */
export function streamCorpus(path: string, flags: CorpusFlags): AsyncGenerator<IndexEntry[]> {
  const { columns, delimiter, header, idColumn } = flags;
  if (hasOwnEntries(path)) {
    refuseTableFlags(
      { ...flags, header: header ?? (idColumn === undefined ? undefined : true) },
      `tables, and ${path} is not one`,
    );
    return isFolder(path) ? streamDocuments(path, flags) : streamRecords(path, flags);
  }
  if (columns?.length === 1) return streamRows(path, columns[0], flags);
  if (columns) {
    throw usageError(
      "--columns has to name one column, that of the texts. An index's ids take --id-column.",
    );
  }
  if ((delimiter ?? header ?? idColumn) === undefined) return streamLines(path, flags).batches;
  throw usageError(
    "--id-column, --delimiter and --header are for tables. Name the column of texts with --columns.",
  );
}

/** The same with blank lines, for a command that reports on each. A folder's documents count from 1. */
export async function* streamNumbered(
  path: string,
  flags: InputFlags,
): AsyncGenerator<NumberedEntry[]> {
  let count = 0;
  for await (const batch of streamCorpus(path, flags)) {
    yield batch.map(({ line = ++count, id, text }) => ({ line, id, text }));
  }
}

/** A blank line is no entry, though it counts as a line. A blank text with an id is one. */
export async function* entriesOf(
  batches: AsyncIterable<IndexEntry[]> | Iterable<IndexEntry[]>,
): AsyncGenerator<IndexEntry[]> {
  for await (const batch of batches) {
    const entries = batch.filter(({ text, id }) => text.trim() !== "" || (id ?? "") !== "");
    if (entries.length > 0) yield entries;
  }
}

/** Each document of a folder, or the one at `path`, with its path as its id. */
export async function* streamDocuments(
  path: string,
  flags: InputFlags,
): AsyncGenerator<IndexEntry[]> {
  for (const file of await listFiles([path])) {
    const { text } = await openDocument(file, flags);
    yield [{ id: idOfDocument(file), text }];
  }
}

export function idOfDocument(path: string): string {
  return normalize(path).replaceAll(sep, "/");
}

async function* streamRecords(path: string, flags: InputFlags): AsyncGenerator<IndexEntry[]> {
  for await (const lines of readLines(openSource(path), readingOptions(flags))) {
    yield lines
      .filter(({ text }) => text.trim() !== "")
      .map(({ number, text }) => {
        try {
          const record = JSON.parse(text);
          const entry = typeof record === "string" ? { text: record } : record;
          checkEntry(entry);
          return { line: number, ...entry };
        } catch (error) {
          const problem =
            error instanceof SyntaxError
              ? "Not JSON. Put one whole object on each line."
              : Object(error).message;
          throw inputError("CLSTS_INVALID_TEXT", `${path}, line ${number}: ${problem}`);
        }
      });
  }
}

async function* streamRows(path: string, textColumn: string | number, flags: CorpusFlags) {
  const { idColumn } = flags;
  const columns = idColumn === undefined ? [textColumn] : [textColumn, idColumn];
  const table = await openTable(path, { ...flags, columns });
  try {
    const texts = table.column(textColumn);
    const ids = idColumn === undefined ? undefined : table.column(idColumn);
    for await (const rows of table.rows) {
      yield rows.map((row) => ({ line: row.line, text: texts.text(row), id: ids?.text(row) }));
    }
  } finally {
    await table.close();
  }
}
