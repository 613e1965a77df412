// The ablation's data. Each set pairs another language, the source, with English.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseDecimal } from "@clsts/formats/internal";
import { benchmarkError } from "../errors.js";

const OPENING_WORDS = 6;

export interface TuningSet {
  readonly language: string;
  readonly sources: readonly string[];
  readonly targets: readonly string[];
  /** How similar each pair is. A set without ratings is of translations, for search. */
  readonly gold?: readonly number[];
}

export interface TuningColumn {
  readonly heading: string;
  readonly sets: readonly TuningSet[];
}

const COLUMNS = [
  { heading: "STS-B Pearson", languages: ["es", "de", "ru"], read: readRated },
  { heading: "TED P@1", languages: ["de", "fi", "ro"], read: readTed },
  {
    heading: "Openings P@1",
    languages: ["de", "es", "it", "fi", "hr", "ro", "ru"],
    read: readOpenings,
  },
];

export const TUNING_LANGUAGES = [...new Set(COLUMNS.flatMap(({ languages }) => languages))];

/** Each column's sets in the `wanted` languages, from the data folder. */
export function readTuningColumns(data: string, wanted: readonly string[]): TuningColumn[] {
  return COLUMNS.map(({ heading, languages, read }) => ({
    heading,
    sets: languages
      .filter((language) => wanted.includes(language))
      .map((language) => read(join(data, "tuning"), language)),
  }));
}

/** The first six words of an English line, and the same share of its translation's words. */
export function openings(source: string, english: string): [source: string, english: string] {
  const [words, englishWords] = [source, english].map((line) => line.trim().split(/\s+/));
  const count = Math.max(1, Math.round((words.length * OPENING_WORDS) / englishWords.length));
  return [words.slice(0, count).join(" "), englishWords.slice(0, OPENING_WORDS).join(" ")];
}

function readRated(tuning: string, language: string): TuningSet {
  const path = join(tuning, `stsb-dev.${language}-en.tsv`);
  const rows = readLines(path).map((line) => line.split("\t"));
  const gold = rows.map((cells, row) => {
    const rating = cells.length === 3 ? parseDecimal(cells[2]) : undefined;
    if (rating !== undefined) return rating;
    throw benchmarkError(`Line ${row + 1} of ${path} needs two texts and a score, between tabs.`);
  });
  return { language, ...toSides(rows), gold };
}

function readTed(tuning: string, language: string): TuningSet {
  const stem = join(tuning, "ted", `${language}-en`);
  return { language, ...toSides(readParallel(`${stem}.${language}`, `${stem}.en`)) };
}

function readOpenings(tuning: string, language: string): TuningSet {
  const folder = join(tuning, "flores-dev");
  const pairs = readParallel(join(folder, `${language}.txt`), join(folder, "en.txt"));
  return { language, ...toSides(pairs.map(([source, english]) => openings(source, english))) };
}

function toSides(pairs: readonly string[][]) {
  return { sources: pairs.map((pair) => pair[0]), targets: pairs.map((pair) => pair[1]) };
}

function readParallel(sourcePath: string, targetPath: string): string[][] {
  const [sources, targets] = [sourcePath, targetPath].map(readLines);
  if (sources.length === targets.length) return sources.map((line, at) => [line, targets[at]]);
  throw benchmarkError(`${sourcePath} and ${targetPath} need the same number of lines.`);
}

function readLines(path: string): string[] {
  try {
    return readFileSync(path, "utf8").trimEnd().split(/\r?\n/);
  } catch {
    throw benchmarkError(`Cannot read ${path}. Give --data the folder that holds tuning/.`);
  }
}
