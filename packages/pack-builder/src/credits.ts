import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { PackSource } from "@clsts/vectors";
import { creditVectors, PACK_LICENCE } from "./licence.js";
import type { Recipe } from "./recipe.js";
import type { SharedSources } from "./sources.js";
import { fetchModel } from "./vocabulary.js";

/** A language's own sources. Throws if its vectors' licence does not allow them in a pack. */
export async function creditLanguage(recipe: Recipe, cache: string): Promise<PackSource[]> {
  const { vectors, frequencies } = recipe;
  const path = join(await fetchModel(recipe, cache), vectors.model, "meta.json");
  const meta = JSON.parse(await readFile(path, "utf8"));
  return [
    ...creditVectors(`${vectors.model} ${vectors.version}`, meta),
    {
      name: `wordfreq ${frequencies.version} by Robyn Speer, list ${frequencies.list}`,
      licence: PACK_LICENCE,
      url: "https://github.com/rspeer/wordfreq",
    },
  ];
}

/** Projects are named, and not their hundred packages, since every pack carries this list. */
export function creditShared({ teachers, texts }: SharedSources): PackSource[] {
  return [
    ...teachers.map(({ name, licence, url }) => ({ name: `${name} (teacher)`, licence, url })),
    ...texts.map(({ name, licence, url }) => ({ name: `${name} (training only)`, licence, url })),
  ];
}
