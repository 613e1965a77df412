import type { IndexEntry } from "@clsts/search";
import { usageError } from "../../errors.js";
import { openTable } from "../../input/table.js";
import { type NumberedText, streamLines } from "../../input/texts.js";
import type { InputFlags } from "../../options/input.js";

export interface CorpusFlags extends InputFlags {
  idColumn?: string | number;
}

export type CorpusEntry = IndexEntry & NumberedText;

/** One file's texts in batches: one a line, or with `--columns` one a row, perhaps with an id. */
export function streamCorpus(path: string, flags: CorpusFlags): AsyncGenerator<CorpusEntry[]> {
  const { columns, delimiter, header, idColumn } = flags;
  if (columns?.length === 1) return streamRows(path, columns[0], flags);
  if (columns) {
    throw usageError("--columns has to name one column, that of the texts. Ids take --id-column.");
  }
  if ((delimiter ?? header ?? idColumn) === undefined) return streamLines(path, flags).batches;
  throw usageError(
    "--id-column, --delimiter and --header are for tables. Name the column of texts with --columns.",
  );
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
