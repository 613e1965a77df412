import { readLines } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { usageError } from "../errors.js";
import type { InputFlags } from "../options.js";
import { warn } from "../output/messages.js";
import { openTable } from "./table.js";

export interface NumberedText {
  line: number;
  text: string;
}

export interface TextFile {
  name: string;
  /** Blank lines are among them. */
  texts: NumberedText[];
}

export const TEXT_COLUMNS_HELP =
  "read the files as tables: the column of texts, by name or number, in both or in each, such as 2 or de,en";

/** Reads the two sides of a command: one text a line, or with `--columns` one a row. */
export async function readSides(
  paths: [string, string],
  flags: InputFlags,
): Promise<[TextFile, TextFile]> {
  const { columns, delimiter, header } = flags;
  assertOneStandardInput(paths);
  if (!columns) {
    if (delimiter === undefined && header === undefined) {
      return [await readWholeLines(paths[0], flags), await readWholeLines(paths[1], flags)];
    }
    throw usageError(
      "--delimiter and --header are for tables. Name the column of texts with --columns.",
    );
  }
  if (columns.length > 2) {
    throw usageError(
      "--columns has to name one column for both files, or one for each, as in --columns 1,2.",
    );
  }
  const [first, second = first] = columns;
  return [await readColumn(paths[0], first, flags), await readColumn(paths[1], second, flags)];
}

export function assertOneStandardInput(paths: readonly string[]): void {
  if (paths.filter((path) => path === "-").length < 2) return;
  throw usageError("Standard input can be read only once. Give a file for one of the two sides.");
}

export function isBlank({ text }: NumberedText): boolean {
  return text.trim() === "";
}

async function readWholeLines(path: string, { encoding }: InputFlags): Promise<TextFile> {
  const source = openSource(path);
  const texts: NumberedText[] = [];
  for await (const lines of readLines(source, { encoding, onWarning: warn })) {
    for (const { number, text } of lines) texts.push({ line: number, text });
  }
  const tabbed = texts.filter(({ text }) => text.includes("\t") && /\S\t+\S/.test(text));
  if (/\.csv(\.gz)?$/i.test(path) || 2 * tabbed.length > texts.length) {
    warn(
      `${source.name} looks like a table, but whole lines are read. Choose a column with --columns.`,
    );
  }
  return { name: source.name, texts };
}

async function readColumn(
  path: string,
  reference: string | number,
  flags: InputFlags,
): Promise<TextFile> {
  const table = await openTable(path, { ...flags, columns: [reference] });
  try {
    const column = table.column(reference);
    const texts: NumberedText[] = [];
    for await (const rows of table.rows) {
      for (const row of rows) texts.push({ line: row.line, text: column.text(row) });
    }
    return { name: table.name, texts };
  } finally {
    await table.close();
  }
}
