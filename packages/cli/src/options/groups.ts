// The groups of options that commands share, each beside the type of its parsed flags.
import { type Command, InvalidArgumentError, Option } from "commander";

export interface ScorerFlags {
  scorer?: string;
  plugin?: string[];
  scorerOption?: [key: string, value: unknown][];
}

/** `role` says what the scorer decides, in a command where that is not everything. */
export function addScorerOptions(command: Command, role?: string): void {
  const names =
    "weighted (default), optimal, greedy, mean, wmd, relaxed-wmd, sinkhorn, gromov, or a plugin's";
  command
    .optionsGroup("Scoring:")
    .option("--scorer <name>", role ? `${names}. ${role}` : names)
    .option(
      "--plugin <module>",
      "a file or package that exports scorers; repeatable",
      repeated(String),
    )
    .option(
      "--scorer-option <key=value>",
      "an option for the scorer; repeatable",
      repeated(setting),
    );
}

export interface ScoringFlags extends ScorerFlags {
  from?: string;
  to?: string;
  mapping?: string;
  limit?: number;
  encoder?: string;
  encoderLevel?: "pooled" | "words";
  encoderPrecision?: "float32" | "int8";
  dropFrequent?: number;
  threads?: number;
}

export function addScoringOptions(command: Command, role?: string): void {
  command
    .optionsGroup("Scoring:")
    .option(
      "--from <language>",
      "the first side's tag, such as es, or its pack or vector file (default: detected)",
    )
    .option("--to <language>", "the same for the second side")
    .option("--mapping <file>", "from clsts map; carries the --from vectors to those of --to")
    .option("--limit <n>", "read only the first n words of a vector file", wholeNumber(1))
    .option(
      "--encoder <model>",
      "a transformer in place of word vectors: sbert, m-bert, a hub name or a folder",
    )
    .addOption(
      new Option("--encoder-level <level>", "a vector for each text (default) or word").choices([
        "pooled",
        "words",
      ]),
    )
    .addOption(
      new Option("--encoder-precision <type>", "of its weights; float32 by default").choices([
        "float32",
        "int8",
      ]),
    );
  addScorerOptions(command, role);
  command
    .option("--drop-frequent <n>", "leave out each language's n commonest words", wholeNumber(0))
    .option("--threads <n>", "the most threads to use (default: one a core)", wholeNumber(1));
}

export interface InputFlags {
  encoding?: string;
  columns?: (string | number)[];
  delimiter?: string;
  header?: boolean;
}

/** `columnsHelp` says which columns the command needs, and which it takes by default. */
export function addInputOptions(command: Command, columnsHelp: string): void {
  command
    .optionsGroup("Input:")
    .option("--encoding <name>", "such as windows-1251 (default: detected)")
    .option("--columns <list>", columnsHelp, columnList)
    .option(
      "--delimiter <character>",
      'what separates columns, or "tab" (default: detected)',
      delimiter,
    )
    .option("--header", "the table has a header (default: detected)")
    .option("--no-header", "the table has no header");
}

export const FORMATS = ["text", "tsv", "jsonl"] as const;

export interface OutputFlags {
  format?: (typeof FORMATS)[number];
  out?: string;
}

export function addOutputOptions(command: Command): void {
  const format = new Option("--format <name>", "by default the extension of --out, or text");
  command
    .optionsGroup("Output:")
    .addOption(format.choices(FORMATS))
    .option("--out <file>", "write here, whole or not at all (default: standard output)");
}

/** The end of a help page, from command lines without the program's name. */
export function examples(...lines: string[]): string {
  return ["", "Examples:", ...lines.map((line) => `  clsts ${line}`)].join("\n");
}

export function wholeNumber(least: number, most = Infinity): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (Number.isSafeInteger(value) && value >= least && value <= most) return value;
    const end = most === Infinity ? "up" : `to ${most}`;
    throw new InvalidArgumentError(`Give a whole number from ${least} ${end}.`);
  };
}

export function repeated<Value>(parse: (text: string) => Value) {
  return (text: string, earlier: Value[] = []) => [...earlier, parse(text)];
}

/** A value is JSON where it can be, so that `2` is a number and `idf` needs no quotes. */
export function setting(text: string): [string, unknown] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError("Write it as key=value, such as power=2.");
  try {
    return [key, JSON.parse(value)];
  } catch {
    return [key, value];
  }
}

function columnList(text: string): (string | number)[] {
  const references = text.split(",").map((reference) => reference.trim());
  if (references.includes("")) {
    throw new InvalidArgumentError("Give names or numbers between commas, such as 2,3.");
  }
  return references.map((reference) => (/^\d+$/.test(reference) ? Number(reference) : reference));
}

function delimiter(text: string): string {
  if (text === "tab" || text === "\\t") return "\t";
  if (/^[^"\r\n]$/.test(text)) return text;
  throw new InvalidArgumentError('Give one character other than a quote, or "tab".');
}
