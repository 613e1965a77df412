// The files from which python/opposites.py learns. A word is its row in `vectors.f32`.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { shippedLanguages } from "@clsts/languages";
import { openPack } from "@clsts/languages/node";
import { createCutter } from "@clsts/text";
import type { Pack } from "@clsts/vectors";
import { readTrainingData } from "../texts/training-data.js";
import { ANCHORS } from "../train-words.js";

/** Their common words are matched to English by vector: the anchors have no dictionary here. */
const MATCHED_LANGUAGES = [...ANCHORS, "ar", "cs", "hi", "ja", "ko", "tr", "zh"];
const MATCHED_WORDS = 8_000;
/** Each language gives every so many requests, and starts at another. */
const REQUEST_STRIDE = 10;

/**
 * Writes `vectors.f32`, which starts with the words of `english.txt`; `common.txt`, with the other
 * languages' common words; and `dictionary.tsv` and `requests.tsv`, whose lines hold an English
 * text's words, a tab, and its translation's.
 */
export async function writeOppositesLesson(
  folder: string,
  training: string,
  phrases: ReadonlyMap<string, Float32Array>,
): Promise<void> {
  const english = await openPack("en");
  const spellings = Array.from({ length: english.size }, (_, row) => english.wordAt(row));
  const vectors = spellings.map((_, row) => english.vectorAt(row));
  spellings.push(...phrases.keys());
  vectors.push(...phrases.values());
  const englishRows = rowFinder(english);
  const common: number[] = [];
  const dictionary: string[] = [];
  const requests: string[] = [];

  for (const [index, language] of shippedLanguages.filter((tag) => tag !== "en").entries()) {
    const pack = await openPack(language);
    const ownRows = rowFinder(pack);
    const places: number[] = [];
    const place = (row: number): number => (places[row] ??= vectors.push(pack.vectorAt(row)) - 1);
    if (MATCHED_LANGUAGES.includes(language)) {
      for (let row = 0; row < MATCHED_WORDS; row++) common.push(place(row));
    }
    const [spoken, entries] = await readTrainingData(training, language);
    for (let at = index % REQUEST_STRIDE; at < spoken.pairs.length; at += REQUEST_STRIDE) {
      const [source, text] = spoken.pairs[at];
      requests.push(`${englishRows(source).join(" ")}\t${ownRows(text).map(place).join(" ")}`);
    }
    for (const [source, text] of entries.pairs) {
      const row = english.indexOf(source);
      if (row < 0 || text.includes(" ")) continue;
      const own = ownRows(text);
      if (own.length === 1) dictionary.push(`${row}\t${place(own[0])}`);
    }
  }

  await mkdir(folder, { recursive: true });
  const table = new Float32Array(vectors.length * english.dimensions);
  for (const [row, vector] of vectors.entries()) table.set(vector, row * english.dimensions);
  await writeFile(join(folder, "vectors.f32"), table);
  await writeFile(join(folder, "english.txt"), spellings.join("\n"));
  await writeFile(join(folder, "common.txt"), common.join("\n"));
  await writeFile(join(folder, "dictionary.tsv"), dictionary.join("\n"));
  await writeFile(join(folder, "requests.tsv"), requests.join("\n"));
}

/** Gives the rows of those of a text's words that a pack lists. */
function rowFinder(pack: Pack): (text: string) => number[] {
  const cut = createCutter(pack.rules, pack.indexOf);
  return (text) =>
    cut(text)
      .map(({ form }) => pack.indexOf(form))
      .filter((row) => row >= 0);
}
