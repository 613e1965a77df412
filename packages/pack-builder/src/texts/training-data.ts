// The files of the public training data, which docs/languages.md credits.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { MASSIVE, WIKTIONARY } from "../sources.js";
import type { Pair, Translations } from "./translations.js";

export async function readTrainingData(folder: string, language: string): Promise<Translations[]> {
  const read = (set: string, extension: string): Promise<string[][]> =>
    Promise.all(["en", language].map((tag) => linesOf(join(folder, set, tag + extension))));
  const [english, own] = await read("massive", ".txt");
  return [
    { source: MASSIVE, kind: "requests", pairs: own.map((line, at) => [english[at], line]) },
    { source: WIKTIONARY, kind: "dictionary", pairs: joinSenses(await read("wiktionary", ".tsv")) },
  ];
}

async function linesOf(path: string): Promise<string[]> {
  return existsSync(path) ? (await readFile(path, "utf8")).trimEnd().split("\n") : [];
}

/** Each line is a WordNet sense and a word for it. */
function joinSenses([english, own]: string[][]): Pair[] {
  const wordsOf = new Map<string, string[]>();
  for (const [sense, word] of english.map((line) => line.split("\t"))) {
    wordsOf.set(sense, [...(wordsOf.get(sense) ?? []), word]);
  }
  return own
    .map((line) => line.split("\t"))
    .flatMap(([sense, word]) => (wordsOf.get(sense) ?? []).map((each): Pair => [each, word]));
}
