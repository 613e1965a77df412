import { readLines } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { usageError } from "../errors.js";
import { type InputFlags, readingOptions } from "../options/input.js";
import { warn } from "../output/messages.js";
import { assertOneStandardInput } from "./standard-input.js";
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

export interface TextStream {
  name: string;
  /** Can be read once. */
  batches: AsyncGenerator<NumberedText[]>;
}

export const TEXT_COLUMNS_HELP =
  "read the files as tables: the column of texts, by name or number, in both or in each, such as 2 or de,en";

export const ONE_COLUMN_HELP = "read the file as a table: the column of texts, by name or number";

export const CHOOSE_COLUMN = "Choose a column with --columns.";
export const GIVE_LINES = "Give a file of one text a line.";

const MARKUP_NAME = /\.(?:srt|vtt|x?html?|tmx|xlf|xliff|po|jsonl)(?:\.gz)?$/i;

/** Reads the two sides of a command: one text a line, or with `--columns` one a row. */
export async function readSides(
  paths: [string, string],
  flags: InputFlags,
): Promise<[TextFile, TextFile]> {
  const [first, second] = streamSides(paths, flags);
  return [await readWhole(first), await readWhole(second)];
}

/** As `readSides`, for files of any size. */
export function streamSides(paths: [string, string], flags: InputFlags): [TextStream, TextStream] {
  const { columns, delimiter, header } = flags;
  assertOneStandardInput(paths);
  if (!columns) {
    if (delimiter === undefined && header === undefined) {
      return [streamLines(paths[0], flags), streamLines(paths[1], flags)];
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
  return [streamColumn(paths[0], first, flags), streamColumn(paths[1], second, flags)];
}

export function isBlank({ text }: NumberedText): boolean {
  return text.trim() === "";
}

export async function readWhole({ name, batches }: TextStream): Promise<TextFile> {
  const texts: NumberedText[] = [];
  for await (const batch of batches) for (const text of batch) texts.push(text);
  return { name, texts };
}

/** One text a line, for an input to which `--columns` does not apply. */
export function streamPlainLines(path: string, flags: InputFlags): TextStream {
  return streamLines(path, flags, GIVE_LINES);
}

/** As `streamPlainLines`, for two files that are held whole. */
export async function readPlainSides(
  [first, second]: [string, string],
  flags: InputFlags,
): Promise<[TextFile, TextFile]> {
  assertOneStandardInput([first, second]);
  return [
    await readWhole(streamPlainLines(first, flags)),
    await readWhole(streamPlainLines(second, flags)),
  ];
}

/** One text a line. `remedy` ends the warning about a file that looks like a table. */
export function streamLines(path: string, flags: InputFlags, remedy = CHOOSE_COLUMN): TextStream {
  const source = openSource(path);
  async function* batches() {
    let [count, tabbed] = [0, 0];
    for await (const lines of readLines(source, readingOptions(flags))) {
      count += lines.length;
      tabbed += lines.filter(({ text }) => hasCells(text)).length;
      yield lines.map(({ number, text }) => ({ line: number, text }));
    }
    if (/\.csv(\.gz)?$/i.test(path) || 2 * tabbed > count) {
      warn(`${source.name} looks like a table, but whole lines are read. ${remedy}`);
    } else if (MARKUP_NAME.test(path)) {
      warn(`${source.name} is read line by line, markup and all. ${GIVE_LINES}`);
    }
  }
  return { name: source.name, batches: batches() };
}

/** Warns of a document that looks like a table. `remedy` ends the warning. */
export function warnIfTable({ name, text }: { name: string; text: string }, remedy: string): void {
  const head = text.split(/[\r\n]+/, 200);
  if (hasTableName(name) || 2 * head.filter(hasCells).length > head.length) {
    warn(`${name} looks like a table, but is read as text. ${remedy}`);
  }
}

export function hasTableName(path: string): boolean {
  return /\.[ct]sv(\.gz)?$/i.test(path);
}

/** Whether a tab stands between two texts, as in a row of a table. */
function hasCells(line: string): boolean {
  return line.includes("\t") && /\S\t+\S/.test(line);
}

function streamColumn(path: string, reference: string | number, flags: InputFlags): TextStream {
  const source = openSource(path);
  async function* batches() {
    const table = await openTable(source, { ...flags, columns: [reference] });
    try {
      const column = table.column(reference);
      for await (const rows of table.rows) {
        yield rows.map((row) => ({ line: row.line, text: column.text(row) }));
      }
    } finally {
      await table.close();
    }
  }
  return { name: source.name, batches: batches() };
}
