import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { precisionAtK } from "@clsts/eval";
import { packUrl as german } from "@clsts/lang-de";
import { packUrl as english } from "@clsts/lang-en";
import { createEncoder, type EncodedText } from "@clsts/scorers";
import { readPack } from "@clsts/vectors/node";
import type { Output, Setting } from "../harness/benchmark.js";
import { answersOfSearch } from "./answers.js";
import { readLines } from "./lines.js";

/** The paths of the German pack and the English one. */
export const PACKS = [german, english].map((url) => fileURLToPath(url));

/** The vectors of a line's known words. Occurrences of one word share one array. */
export type Line = Float32Array[];

/** The German file and the English one, parallel by line. */
export function tedFiles(data: string): string[] {
  return ["de", "en"].map((side) => join(data, `retrieval/ted/de-en.${side}`));
}

/** The German lines and the English ones, at the setting's size. */
export function tedLines({ data, size }: Setting): string[][] {
  return tedFiles(data)
    .map(readLines)
    .map((lines) => lines.slice(0, size(lines.length)));
}

/** The German lines and the English ones, as clsts encodes them. */
export async function encodeTed(data: string): Promise<Line[][]> {
  const sides = await encodeSides(tedFiles(data).map(readLines));
  return sides.map((texts) =>
    texts.map(({ words }) =>
      words.flatMap(({ known, vector }) => (known && vector ? [vector] : [])),
    ),
  );
}

/** Encodes German lines and English ones. */
export function encodeSides(sides: string[][]): Promise<EncodedText[][]> {
  return Promise.all(
    PACKS.map(async (pack, side) => createEncoder(await readPack(pack)).encode(sides[side])),
  );
}

/** Node's arguments to find the 5 best English lines for each query. */
export function searchArguments(
  { clsts, data, threads }: Setting,
  files = tedFiles(data),
  from = "de",
): string[] {
  return [
    ...[clsts, "search", ...files, "--from", from, "--to", "en"],
    ...["--top", "5", "--format", "jsonl", "--threads", `${threads}`],
  ];
}

/** The percentage of a search's queries whose first match is their translation. */
export function precisionAtOne({ stdout }: Output): string {
  const rankings = answersOfSearch(stdout).map((answer) => [answer]);
  return (100 * precisionAtK(rankings, 1)).toFixed(1);
}
