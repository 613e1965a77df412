// An answer is the index of a query's best corpus line, or -1.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

interface SearchRecord {
  line: number;
  matches: { line: number }[];
}

/** The answers in the JSON Lines that `clsts search` printed. */
export function answersOfSearch(printed: string): number[] {
  const answers: number[] = [];
  for (const record of printed.trimEnd().split("\n")) {
    const { line, matches }: SearchRecord = JSON.parse(record);
    answers[line - 1] = (matches[0]?.line ?? 0) - 1;
  }
  return answers;
}

/** Runs the bundle of programs/all-pairs.ts on two packs, the queries and the corpus. */
export function answersOfAllPairs(program: string, files: string[]): number[] {
  return JSON.parse(execFileSync(process.execPath, [program, ...files], { encoding: "utf8" }));
}

/** Keeps the answers in `folder`, for as long as the bytes of `files` stay the same. */
export function keptAnswers(folder: string, files: string[], find: () => number[]): number[] {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(file));
  const kept = join(folder, `answers-${hash.digest("hex").slice(0, 16)}.json`);
  if (!existsSync(kept)) writeFileSync(kept, JSON.stringify(find()));
  return JSON.parse(readFileSync(kept, "utf8"));
}

/** The percentage of queries whose answer has the text of their translation. Lines may repeat. */
export function percentRight(answers: number[], corpus: string[], translations: string[]): number {
  const right = translations.filter((line, query) => corpus[answers[query]] === line);
  return (100 * right.length) / translations.length;
}
