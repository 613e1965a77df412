import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { PackSource } from "@clsts/vectors";
import type { RunScript } from "./python.js";
import { DEBIAN_SOURCES, FREQUENCY_WORDS, TEACHER, WORDFREQ } from "./sources.js";
import { readDebianSource } from "./texts/debian.js";
import { readTrainingData } from "./texts/training-data.js";
import type { Evidence } from "./words/candidates.js";
import type { Counted } from "./words/tally.js";
import { readText, readWordList } from "./words/word-list.js";
import { readWordfreq } from "./words/wordfreq.js";

export interface Inputs {
  readonly language: string;
  /** Holds what was fetched and taught. */
  readonly cache: string;
  /** The folder of the public training data, if it is at hand. */
  readonly training?: string;
  /** The user's own word list, and running text. */
  readonly words?: string;
  readonly text?: string;
}

/** Fetches and reads all that there is in a language, and credits the sources that had any. */
export async function gather(
  { language, cache, training, words, text }: Inputs,
  runScript: RunScript,
): Promise<Evidence & { sources: PackSource[] }> {
  const own = [
    ...(words ? await readWordList(words) : []),
    ...(text ? await readText(text) : []).map((line): Counted => [line, 1]),
  ];
  const list = await readWordfreq(language, cache);
  const path = training && join(training, "frequencies", `${language}.txt`);
  const subtitles = path && existsSync(path) ? await readWordList(path) : [];

  const found = training ? await readTrainingData(training, language) : [];
  for (const source of DEBIAN_SOURCES) found.push(await readDebianSource(source, language, cache));
  const translations = found.filter(({ pairs }) => pairs.length > 0);

  const vocabulary = join(cache, "teacher-words.txt");
  if (!existsSync(vocabulary)) await runScript("teacher_words.py", [vocabulary]);
  return {
    list,
    noisyList: subtitles,
    ownList: own,
    translations,
    teacherWords: (await readFile(vocabulary, "utf8")).split("\n"),
    sources: [
      ...(list.length > 0 ? [WORDFREQ] : []),
      ...(subtitles.length > 0 ? [FREQUENCY_WORDS] : []),
      TEACHER,
      ...translations.map(({ source }) => ({ ...source, name: `${source.name} (training only)` })),
    ],
  };
}
