import { existsSync, statSync } from "node:fs";
import { readLines } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { usageError } from "../errors.js";
import type { InputFlags } from "../options/groups.js";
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

export interface TextStream {
  name: string;
  /** Can be read once. */
  batches: AsyncGenerator<NumberedText[]>;
}

export const TEXT_COLUMNS_HELP =
  "read the files as tables: the column of texts, by name or number, in both or in each, such as 2 or de,en";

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

/** Refuses a pipe that is given twice. Its second reader would find it empty, or wait for ever. */
export function assertOneStandardInput(paths: readonly string[]): void {
  const names = paths.map((path) => (path === "/dev/stdin" ? "-" : path));
  const repeated = names.filter((path, index) => names.indexOf(path) < index);
  const pipe = repeated.find(
    (path) => path === "-" || (existsSync(path) && statSync(path).isFIFO()),
  );
  if (pipe === undefined) return;
  const subject = pipe === "-" ? "Standard input" : `The pipe ${pipe}`;
  throw usageError(`${subject} can be read only once. Give a file for the other input.`);
}

export function isBlank({ text }: NumberedText): boolean {
  return text.trim() === "";
}

export async function readWhole({ name, batches }: TextStream): Promise<TextFile> {
  const texts: NumberedText[] = [];
  for await (const batch of batches) for (const text of batch) texts.push(text);
  return { name, texts };
}

export function streamLines(path: string, { encoding }: InputFlags): TextStream {
  const source = openSource(path);
  async function* batches() {
    let [count, tabbed] = [0, 0];
    for await (const lines of readLines(source, { encoding, onWarning: warn })) {
      count += lines.length;
      tabbed += lines.filter(({ text }) => hasCells(text)).length;
      yield lines.map(({ number, text }) => ({ line: number, text }));
    }
    if (/\.csv(\.gz)?$/i.test(path) || 2 * tabbed > count) {
      warn(
        `${source.name} looks like a table, but whole lines are read. Choose a column with --columns.`,
      );
    } else if (MARKUP_NAME.test(path)) {
      warn(`${source.name} is read line by line, markup and all. Give a file of one text a line.`);
    }
  }
  return { name: source.name, batches: batches() };
}

/** Whether a tab stands between two texts, as in a row of a table. */
export function hasCells(line: string): boolean {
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
