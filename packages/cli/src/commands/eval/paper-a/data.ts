// The folders that `eval paper-a` reads.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { inputError } from "@clsts/errors";
import {
  groupArticles,
  type PaperAData,
  type RatedPair,
  type RatedSet,
} from "@clsts/eval/internal";
import { readDictionary, readLines } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { isFolder } from "@clsts/formats/node/internal";
import { openPack, shippedLanguages } from "@clsts/languages/node";
import { readRatedPairs } from "../../../input/pairs.js";
import { warn } from "../../../output/messages.js";
import { openVectors } from "../../../vectors/open.js";
import { checkLanguage } from "../check-language.js";

export interface PaperAFolders {
  data: string;
  vectors?: string;
  /** Of the text files in `data`. */
  encoding?: string;
}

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

export async function openPaperAData({
  data,
  vectors,
  encoding,
}: PaperAFolders): Promise<PaperAData> {
  const sets = await readSets(join(data, "sts"), encoding);
  if (vectors !== undefined && !existsSync(join(vectors, "en.bin"))) {
    throw inputError(
      "CLSTS_MISSING_DATA",
      `${vectors} has no en.bin. Give --vectors a folder with a LANGUAGE.bin for each language.`,
    );
  }
  return {
    sets: sets.filter(({ name }) => name !== SIMLEX),
    simlex: sets.find(({ name, language }) => name === SIMLEX && language === "en")?.pairs,
    standIns: await readStandIns(data, encoding),
    async dictionary(language) {
      const path = join(data, "dictionaries", "muse", `${language}-en.tsv`);
      if (!isPresent(path)) return undefined;
      return (await readDictionary(openSource(path), { encoding, header: false, onWarning: warn }))
        .pairs;
    },
    async vectors(language) {
      if (vectors === undefined) return undefined;
      const path = join(vectors, `${language}.bin`);
      return isPresent(path) ? (await openVectors(path)).table : undefined;
    },
    pack: async (language) =>
      shippedLanguages.includes(language) ? openPack(language) : undefined,
  };
}

async function readSets(folder: string, encoding?: string): Promise<RatedSet[]> {
  const sets: RatedSet[] = [];
  for (const file of namesIn(folder)) {
    const [, name, language] = SET_FILE.exec(file) ?? [];
    if (name === undefined) {
      if (file.endsWith(".tsv"))
        warn(`${join(folder, file)} is left out: a set is named NAME.LANGUAGE-en.tsv.`);
      continue;
    }
    const { batches } = await readRatedPairs(join(folder, file), { encoding, columns: [1, 2, 3] });
    const pairs: RatedPair[] = [];
    for await (const batch of batches) for (const pair of batch) pairs.push(pair);
    const column = (side: "source" | "target", ordinal: string) => ({
      name: `The ${ordinal} column of ${file}`,
      texts: pairs.map((pair) => pair[side]),
    });
    if (name !== SIMLEX) {
      await checkLanguage(column("source", "first"), language);
      await checkLanguage(column("target", "second"), "en");
    }
    sets.push({ name, language, pairs });
  }
  if (sets.length > 0) return sets;
  throw inputError(
    "CLSTS_MISSING_DATA",
    `There are no sets in ${folder}. Give --data a folder with files such as sts/2016-news.es-en.tsv.`,
  );
}

async function readStandIns(data: string, encoding?: string): Promise<PaperAData["standIns"]> {
  const paths = STAND_IN_FILES.map((file) => join(data, file));
  if (!paths.every(isPresent)) return undefined;
  const [spanish, english, names, source, target] = await Promise.all(
    paths.map((path) => linesOf(path, encoding)),
  );
  const articles = groupArticles(spanish, english, names);
  return { language: "es", articles, training: { source, target } };
}

async function linesOf(path: string, encoding?: string): Promise<string[]> {
  const lines: string[] = [];
  for await (const batch of readLines(openSource(path), { encoding, onWarning: warn })) {
    for (const { text } of batch) lines.push(text);
  }
  return lines;
}

function namesIn(folder: string): string[] {
  return isFolder(folder) ? readdirSync(folder).sort() : [];
}

function isPresent(path: string): boolean {
  if (existsSync(path)) return true;
  warn(`There is no ${path}, so what needs it is not measured.`);
  return false;
}
