import { type Command, InvalidArgumentError } from "commander";
import { usageError } from "../errors.js";
import { isPath } from "../input/language-tag.js";
import { warn } from "../output/messages.js";

export interface InputFlags {
  encoding?: string;
  columns?: (string | number)[];
  delimiter?: string;
  header?: boolean;
  /** The tags of the languages, or the paths of their packs. */
  from?: string;
  to?: string;
}

/** What the readers of `@clsts/formats` need to know of the flags. */
export function readingOptions(flags: InputFlags) {
  const { encoding, columns, delimiter, header } = flags;
  const [from, to] = [flags.from, flags.to].map((value) =>
    isPath(value ?? "") ? undefined : value,
  );
  return { from, to, languages: [from, to], encoding, columns, delimiter, header, onWarning: warn };
}

/** Opens the group "Input:", which a command's own options of that kind may then join. */
export function addEncodingOption(command: Command): void {
  command
    .optionsGroup("Input:")
    .option("--encoding <name>", "of the text files, such as windows-1251 (default: UTF-8)");
}

/** `columnsHelp` says which columns the command needs, and which it takes by default. */
export function addInputOptions(command: Command, columnsHelp: string): void {
  addEncodingOption(command);
  command
    .option("--columns <list>", columnsHelp, columnList)
    .option(
      "--delimiter <character>",
      'what separates columns, or "tab" (default: detected)',
      delimiter,
    )
    .option("--header", "the table has a header (default: detected)")
    .option("--no-header", "the table has no header");
}

/** Whether a flag was given that only a table has a use for. */
export function describesTable({ columns, delimiter, header }: InputFlags): boolean {
  return (columns ?? delimiter ?? header) !== undefined;
}

/** For a run that reads no table. `table` says which one the flags would be for. */
export function refuseTableFlags(flags: InputFlags, table: string): void {
  if (describesTable(flags))
    throw usageError(`--columns, --delimiter and --header are for ${table}.`);
}

/** A column's number or its name. */
export function column(text: string): string | number {
  return /^\d+$/.test(text) ? Number(text) : text;
}

function columnList(text: string): (string | number)[] {
  const references = text.split(",").map((reference) => reference.trim());
  if (references.includes("")) {
    throw new InvalidArgumentError("Give names or numbers between commas, such as 2,3.");
  }
  return references.map(column);
}

function delimiter(text: string): string {
  if (text === "tab" || text === "\\t") return "\t";
  if (/^[^"\r\n]$/.test(text)) return text;
  throw new InvalidArgumentError('Give one character other than a quote, or "tab".');
}
