import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeOutput } from "@clsts/formats/node";
import { selectRows } from "@clsts/mapping";
import { fetchCondaPackage, rankWords } from "@clsts/pack-builder";
import { fold } from "@clsts/text";
import { VectorTable, writeWord2vecBinary } from "@clsts/vectors";
import { readVectors } from "@clsts/vectors/node";

/** Each language's spaCy model and wordfreq list. */
export const SOURCES = {
  en: { model: "en_core_web_lg", list: "large_en" },
  es: { model: "es_core_news_md", list: "large_es" },
  it: { model: "it_core_news_md", list: "large_it" },
  de: { model: "de_core_news_lg", list: "large_de" },
  hr: { model: "hr_core_news_lg", list: "small_sh", isFloret: true },
  fi: { model: "fi_core_news_lg", list: "large_fi", isFloret: true },
  ro: { model: "ro_core_news_md", list: "small_ro" },
  ru: { model: "ru_core_news_lg", list: "large_ru" },
  fr: { model: "fr_core_news_md", list: "large_fr" },
  pt: { model: "pt_core_news_md", list: "large_pt" },
  nl: { model: "nl_core_news_md", list: "large_nl" },
  pl: { model: "pl_core_news_md", list: "large_pl" },
} as const;

export type Language = keyof typeof SOURCES;

export interface Folders {
  readonly cache: string;
  /** Holds installed models under their names. Without it they are fetched. */
  readonly models?: string;
}

const WORDS = 100_000;
const MODEL_VERSION = "3.8.0";
const WORDFREQ_VERSION = "3.1.1";

/** The language's most frequent lower-cased words with the model's raw vectors, cached on disk. */
export async function provideTable(language: Language, folders: Folders): Promise<VectorTable> {
  const folder = join(folders.cache, "word-translation");
  const path = join(folder, `${language}.bin`);
  if (existsSync(path)) return readVectors(path);
  const table = await prepareTable(language, folders);
  await mkdir(folder, { recursive: true });
  await writeOutput(path, writeWord2vecBinary(table));
  return table;
}

/** The folder of the language's spaCy model. */
export async function provideModel(language: Language, { cache, models }: Folders) {
  const { model } = SOURCES[language];
  if (models) return join(models, model);
  return fetchCondaPackage(join(cache, "packs"), `spacy-model-${model}`, MODEL_VERSION);
}

async function prepareTable(language: Language, { cache, models }: Folders): Promise<VectorTable> {
  const source = SOURCES[language];
  const packages = join(cache, "packs");
  const wordfreq = await fetchCondaPackage(packages, "wordfreq", WORDFREQ_VERSION);
  const ranked = rankWords(
    await readFile(join(wordfreq, "wordfreq", "data", `${source.list}.msgpack.gz`)),
  );
  const folder = await provideModel(language, { cache, models });
  if ("isFloret" in source) return readVectors(folder, { words: ranked.slice(0, WORDS) });

  // Of a word's spellings, the model's first is the most frequent.
  const unread = new Set(ranked);
  const model = await readVectors(folder, { filter: (word) => unread.delete(fold(word)) });
  const rows = new Map(model.words.map((word, row) => [fold(word), row]));
  const words = ranked.filter((word) => rows.has(word)).slice(0, WORDS);
  return new VectorTable(
    words,
    selectRows(
      model.vectors,
      words.flatMap((word) => rows.get(word) ?? []),
    ),
  );
}
