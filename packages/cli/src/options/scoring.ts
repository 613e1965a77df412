// The options of commands that score, each group beside the type of its parsed flags.

import { shippedLanguages } from "@clsts/languages";
import { type Command, InvalidArgumentError, Option } from "commander";
import { repeated, wholeNumber } from "./values.js";

export interface ScorerFlags {
  scorer?: string;
  plugin?: string[];
  scorerOption?: [key: string, value: unknown][];
}

/** `role` says what the scorer decides, in a command where that is not everything. */
export function addScorerOptions(command: Command, role?: string): void {
  const names =
    "meaning (default), weighted, optimal, greedy, mean, wmd, relaxed-wmd, sinkhorn, gromov, or a plugin's";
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

export interface LanguageFlags {
  from?: string;
  to?: string;
  mapping?: string;
  limit?: number;
}

export function addLanguageOptions(
  command: Command,
  [first, second] = ["the first side", "the second side"],
): void {
  command
    .optionsGroup("Languages:")
    .option(
      "--from <language>",
      `a tag such as es, a pack or a vector file for ${first} (default: detected for each text)`,
    )
    .option("--to <language>", `the same for ${second}. The tags: ${shippedLanguages.join(" ")}`)
    .option("--mapping <file>", "a mapping from clsts map, for the --from vectors")
    .option("--limit <n>", "read only the first n words of a vector file", wholeNumber(1));
}

export interface ScoringFlags extends LanguageFlags, ScorerFlags {
  encoder?: string;
  encoderLevel?: "pooled" | "words";
  encoderPrecision?: "float32" | "int8";
  dropFrequent?: number;
  threads?: number;
}

export function addScoringOptions(command: Command, role?: string): void {
  const level = new Option(
    "--encoder-level <level>",
    "a vector for each text or word (default: pooled)",
  );
  addLanguageOptions(command);
  addScorerOptions(command, role);
  command
    .addOption(dropFrequentOption())
    .option(
      "--encoder <model>",
      "a transformer in place of word vectors: sbert, m-bert, labse, a hub name or a folder",
    )
    .addOption(level.choices(["pooled", "words"]))
    .addOption(precisionOption())
    .addOption(threadsOption());
}

/** For a command that reads one side. */
export function fromOption(): Option {
  const description =
    "a tag such as en, or a pack, for the texts (default: each one's is detected)";
  return new Option("--from <language>", description);
}

export function dropFrequentOption(): Option {
  const description = "leave out each language's n commonest words";
  return new Option("--drop-frequent <n>", description).argParser(wholeNumber(0));
}

export function precisionOption(): Option {
  const description = "the type of a transformer's weights (default: float32)";
  return new Option("--encoder-precision <type>", description).choices(["float32", "int8"]);
}

export function threadsOption(usual = "one a core"): Option {
  const description = `the most threads to use (default: ${usual})`;
  return new Option("--threads <n>", description).argParser(wholeNumber(1));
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
