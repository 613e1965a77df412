import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openPack } from "@clsts/languages/node";
import { translateWords, type WordPair } from "@clsts/mapping";
import { createTableEncoder } from "@clsts/scorers";
import { packToTable, type VectorTable } from "@clsts/vectors";
import { holdOut, onePairPerWord, TRAINING_PAIRS } from "../../src/paper-a/pipeline.js";
import type { EncodedSet } from "./variant.js";

type Tables = [source: VectorTable, english: VectorTable];

/** The common words of a pack, among which a translation is sought. */
const PACK_WORDS = 10_000;

function readRows(path: string): string[][] {
  return readFileSync(path, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
}

export function readSets(paths: string[], tables: Tables): EncodedSet[] {
  const encoders = tables.map((table) => createTableEncoder(table, { space: "raw" }));
  return paths.map(readRows).map((rows) => {
    const [sources, targets] = encoders.map((encoder, side) =>
      encoder.encode(rows.map((row) => row[side])),
    );
    return { sources, targets, gold: rows.map((row) => Number(row[2])) };
  });
}

/** The pairs that the replica is fitted on. */
export function musePairs(data: string, language: string, tables: Tables): WordPair[] {
  const rows = readRows(join(data, "dictionaries", "muse", `${language}-en.tsv`));
  const { train } = holdOut(rows.map(([source, target]) => ({ source, target })));
  return onePairPerWord(...tables, train).slice(0, TRAINING_PAIRS);
}

/** The commonest words with the packs' translations. MUSE has no word of under three letters, such as "de". */
export async function commonestPairs(language: string, tables: Tables): Promise<WordPair[]> {
  const [from, to] = await Promise.all(
    [language, "en"].map(async (tag) => packToTable(await openPack(tag), { limit: PACK_WORDS })),
  );
  const words = tables[0].words.slice(0, TRAINING_PAIRS);
  const entries = translateWords(from, to, words, { top: 1 }).flatMap((found, at) =>
    (found ?? []).map(({ word }) => ({ source: words[at], target: word })),
  );
  return onePairPerWord(...tables, entries);
}
