import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { PackSource, VectorTable } from "@clsts/vectors";
import { readSpacyVectors } from "@clsts/vectors/node";
import { fetchCondaPackage, fetchDebianPackage } from "./fetch.js";
import { readFreeDict, type Translation } from "./freedict.js";
import { rankWords } from "./frequencies.js";
import { creditVectors, PACK_LICENCE } from "./licence.js";
import type { DictionaryRecipe, Recipe } from "./recipe.js";
import { selectVocabulary } from "./vocabulary.js";

export interface Dictionary {
  /** The language of each translation's second side. */
  readonly into: string;
  readonly translations: readonly Translation[];
}

/** All that a recipe names, fetched and read. */
export interface Language {
  readonly tag: string;
  /** Folded words, most frequent first, with standardised vectors. */
  readonly table: VectorTable;
  readonly dictionaries: readonly Dictionary[];
  readonly sources: readonly PackSource[];
}

export async function loadLanguage(recipe: Recipe, cache: string): Promise<Language> {
  const { language: tag, vectors, frequencies } = recipe;
  const model = await fetchCondaPackage(cache, `spacy-model-${vectors.model}`, vectors.version);
  const meta = JSON.parse(await readFile(join(model, vectors.model, "meta.json"), "utf8"));
  const sources = [
    ...creditVectors(`${vectors.model} ${vectors.version}`, meta),
    {
      name: `wordfreq ${frequencies.version} by Robyn Speer, list ${frequencies.list}`,
      licence: PACK_LICENCE,
      url: "https://github.com/rspeer/wordfreq",
    },
    ...recipe.dictionaries.map(({ package: name, licence }) => ({
      name: `FreeDict's ${name}, as training signal only`,
      licence,
      url: "https://freedict.org",
    })),
  ];

  const wordfreq = await fetchCondaPackage(cache, "wordfreq", frequencies.version);
  const list = await readFile(join(wordfreq, "wordfreq", "data", `${frequencies.list}.msgpack.gz`));
  const table = selectVocabulary(await readSpacyVectors(model), rankWords(list), recipe.words);

  const dictionaries: Dictionary[] = [];
  for (const entry of recipe.dictionaries)
    dictionaries.push(await loadDictionary(entry, tag, cache));
  return { tag, table, dictionaries, sources };
}

async function loadDictionary(
  recipe: DictionaryRecipe,
  language: string,
  cache: string,
): Promise<Dictionary> {
  const folder = await fetchDebianPackage(cache, recipe.package);
  const stem = join(folder, "usr/share/dictd", recipe.package.replace(/^dict-/, ""));
  const index = await readFile(`${stem}.index`, "utf8");
  const translations = readFreeDict(index, await readFile(`${stem}.dict.dz`));
  return recipe.from === language
    ? { into: recipe.to, translations }
    : { into: recipe.from, translations: translations.map(([theirs, ours]) => [ours, theirs]) };
}
