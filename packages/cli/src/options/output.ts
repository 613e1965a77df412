import { type Command, Option } from "commander";

/** The formats that `print` writes. */
export const FORMATS = ["text", "tsv", "jsonl"] as const;

export interface OutputFlags<Format = (typeof FORMATS)[number]> {
  format?: Format;
  out?: string;
}

export function addOutputOptions(command: Command, formats: readonly string[] = FORMATS): void {
  const format = new Option(
    "--format <name>",
    "the results' format (default: by the extension of --out, or text)",
  );
  command
    .optionsGroup("Output:")
    .addOption(format.choices(formats))
    .option("--out <file>", "write here, whole or not at all (default: standard output)");
}

/** For a command whose product is a file. `description` says what that holds. */
export function addProductOption(command: Command, description: string): void {
  command.optionsGroup("Output:").requiredOption("--out <file>", description);
}

/** For a command that writes its product to `--out`, and reports on it to standard output. */
export function addReportOptions(command: Command, description: string): void {
  addProductOption(command, description);
  command.addOption(
    new Option("--format <name>", "the report's format").choices(FORMATS).default("text"),
  );
}
