import { join } from "node:path";
import type { Column, Setting } from "../harness/benchmark.js";
import { whole } from "../markdown/tables.js";
import { writeLines } from "./lines.js";
import { tedLines } from "./ted.js";

/** The commands that read a table of pairs. */
export const PAIR_COMMANDS = ["score --pairs", "check"];

/** For a command that runs under `COUNTING_LINES`. */
export const RECORDS: Column = {
  name: "Records printed",
  of: ({ stdout }) => whole(Number(stdout)),
};

export function pairArguments(command: string, file: string, detects = false): string[] {
  const languages = detects ? [] : ["--from", "de", "--to", "en"];
  return [...command.split(" "), file, ...languages, "--format", "jsonl"];
}

/** Writes a TSV of TED's German and English lines, over and over, and returns its path. */
export function writeTedPairs(setting: Setting, count: number): string {
  const sides = tedLines(setting);
  const rows = Array.from({ length: count }, (_, row) =>
    sides.map((lines) => lines[row % lines.length]).join("\t"),
  );
  return writeLines(join(setting.scratch, "pairs.tsv"), rows);
}
