import { readFileSync } from "node:fs";
import { join } from "node:path";
import { precisionAtK } from "@clsts/eval";
import { packUrl as german } from "@clsts/lang-de";
import { packUrl as english } from "@clsts/lang-en";
import { createEncoder } from "@clsts/scorers";
import { readPack } from "@clsts/vectors/node";
import type { Output, Setting } from "./benchmark.js";

interface SearchRecord {
  line: number;
  matches: { line: number }[];
}

/** The vectors of a line's known words. Occurrences of one word share one array. */
export type Line = Float32Array[];

/** The German file and the English one, parallel by line. */
export function tedFiles(data: string): string[] {
  return ["de", "en"].map((side) => join(data, `retrieval/ted/de-en.${side}`));
}

/** The German lines and the English ones, as clsts encodes them. */
export function encodeTed(data: string): Promise<Line[][]> {
  const files = tedFiles(data);
  return Promise.all(
    [german, english].map(async (url, side) => {
      const lines = readFileSync(files[side], "utf8").trimEnd().split("\n");
      const texts = createEncoder(await readPack(url)).encode(lines);
      return texts.map(({ words }) =>
        words.flatMap(({ known, vector }) => (known && vector ? [vector] : [])),
      );
    }),
  );
}

/** Node's arguments to find the 5 best English lines for each German one. */
export function searchArguments({ clsts, data, threads }: Setting): string[] {
  return [
    ...[clsts, "search", ...tedFiles(data), "--from", "de", "--to", "en"],
    ...["--top", "5", "--format", "jsonl", "--threads", `${threads}`],
  ];
}

/** The percentage of a search's queries whose first match is their translation. */
export function precisionAtOne({ stdout }: Output): string {
  const rankings: number[][] = [];
  for (const record of stdout.trimEnd().split("\n")) {
    const { line, matches }: SearchRecord = JSON.parse(record);
    rankings[line - 1] = matches.map((match) => match.line - 1);
  }
  return (100 * precisionAtK(rankings, 1)).toFixed(1);
}
