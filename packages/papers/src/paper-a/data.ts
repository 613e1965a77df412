// The folders that `eval paper-a` reads.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { inputError } from "@clsts/errors";
import { groupArticles } from "@clsts/eval/internal";
import { readDictionary, readLines } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { isFolder } from "@clsts/formats/node/internal";
import { openPack, shippedLanguages } from "@clsts/languages/node";
import { readVectors } from "@clsts/vectors/node";
import { checkLanguage } from "../check-language.js";
import type { Workbench } from "../workbench.js";
import type { PaperAData } from "./experiments.js";
import type { RatedSet } from "./measure.js";

export interface PaperAFolders {
  data: string;
  vectors?: string;
  /** Of the text files in `data`. */
  encoding?: string;
}

type Reading = Parameters<typeof readLines>[1];

const SET_FILE = /^(.+)\.([a-z]{2,3})-en\.tsv$/;
const SIMLEX = "simlex999";

/** Spanish and English, as in the paper. */
const STAND_IN_FILES = [
  "retrieval/ntrex/es.txt",
  "retrieval/ntrex/en.txt",
  "retrieval/ntrex/documents.txt",
  "tuning/flores-dev/es.txt",
  "tuning/flores-dev/en.txt",
];

export async function openPaperAData(
  { data, vectors, encoding }: PaperAFolders,
  workbench: Workbench,
): Promise<PaperAData> {
  const { warn } = workbench;
  const reading = { encoding, onWarning: warn };
  function isPresent(path: string): boolean {
    if (existsSync(path)) return true;
    warn(`There is no ${path}, so what needs it is not measured.`);
    return false;
  }

  const sets = await readSets(join(data, "sts"), workbench);
  if (vectors !== undefined && !existsSync(join(vectors, "en.bin"))) {
    throw inputError(
      "CLSTS_MISSING_DATA",
      `${vectors} has no en.bin. Give --vectors a folder with a LANGUAGE.bin for each language.`,
    );
  }
  const standInPaths = STAND_IN_FILES.map((file) => join(data, file));
  return {
    sets: sets.filter(({ name }) => name !== SIMLEX),
    simlex: sets.find(({ name, language }) => name === SIMLEX && language === "en")?.pairs,
    standIns: standInPaths.every(isPresent) ? await readStandIns(standInPaths, reading) : undefined,
    async dictionary(language) {
      const path = join(data, "dictionaries", "muse", `${language}-en.tsv`);
      if (!isPresent(path)) return undefined;
      return (await readDictionary(openSource(path), { ...reading, header: false })).pairs;
    },
    async vectors(language) {
      if (vectors === undefined) return undefined;
      const path = join(vectors, `${language}.bin`);
      return isPresent(path) ? readVectors(path, reading) : undefined;
    },
    pack: async (language) =>
      shippedLanguages.includes(language) ? openPack(language) : undefined,
  };
}

async function readSets(folder: string, workbench: Workbench): Promise<RatedSet[]> {
  const sets: RatedSet[] = [];
  for (const file of namesIn(folder)) {
    const [, name, language] = SET_FILE.exec(file) ?? [];
    if (name === undefined) {
      if (file.endsWith(".tsv"))
        workbench.warn(`${join(folder, file)} is left out: a set is named NAME.LANGUAGE-en.tsv.`);
      continue;
    }
    const pairs = await workbench.readRatedPairs(join(folder, file));
    const column = (side: "source" | "target", ordinal: string) => ({
      name: `The ${ordinal} column of ${file}`,
      texts: pairs.map((pair) => pair[side]),
    });
    if (name !== SIMLEX) {
      await checkLanguage(column("source", "first"), language, workbench);
      await checkLanguage(column("target", "second"), "en", workbench);
    }
    sets.push({ name, language, pairs });
  }
  if (sets.length > 0) return sets;
  throw inputError(
    "CLSTS_MISSING_DATA",
    `There are no sets in ${folder}. Give --data a folder with files such as sts/2016-news.es-en.tsv.`,
  );
}

async function readStandIns(paths: string[], reading: Reading): Promise<PaperAData["standIns"]> {
  const [spanish, english, names, source, target] = await Promise.all(
    paths.map((path) => linesOf(path, reading)),
  );
  const articles = groupArticles(spanish, english, names);
  return { language: "es", articles, training: { source, target } };
}

async function linesOf(path: string, reading: Reading): Promise<string[]> {
  const lines: string[] = [];
  for await (const batch of readLines(openSource(path), reading)) {
    for (const { text } of batch) lines.push(text);
  }
  return lines;
}

function namesIn(folder: string): string[] {
  return isFolder(folder) ? readdirSync(folder).sort() : [];
}
