import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { writeOutput } from "@clsts/formats/node";
import { type VectorTable, writeWord2vecBinary } from "@clsts/vectors";
import { readVectors } from "@clsts/vectors/node";
import { benchmarkError } from "../errors.js";
import { fetchModel, prepareTable, SPACY_MODELS } from "./spacy-models.js";

export interface Folders {
  readonly cache: string;
  /** Holds installed models under their names. Without it they are fetched. */
  readonly models?: string;
}

/** The language's most frequent lower-cased words with the model's raw vectors, cached on disk. */
export async function provideTable(language: string, folders: Folders): Promise<VectorTable> {
  const folder = join(folders.cache, "word-translation");
  const path = join(folder, `${language}.bin`);
  if (existsSync(path)) return readVectors(path);
  const model = await provideModel(language, folders);
  const table = await prepareTable(language, model, join(folders.cache, "packs"));
  await mkdir(folder, { recursive: true });
  await writeOutput(path, writeWord2vecBinary(table));
  return table;
}

/** The folder of the language's spaCy model. */
export async function provideModel(language: string, { cache, models }: Folders): Promise<string> {
  if (!Object.hasOwn(SPACY_MODELS, language)) {
    const choices = Object.keys(SPACY_MODELS).join(", ");
    throw benchmarkError(`There are no vectors for "${language}". Choose from ${choices}.`);
  }
  const model = SPACY_MODELS[language];
  return models ? join(models, model.name) : fetchModel(model, join(cache, "packs"));
}
