import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { REPOSITORY } from "./folders.js";
import { invalidSettings, readSettings, requireNames } from "./settings.js";

/** The language that catalogues are translated from, and that names the space. */
export const PIVOT = "en";

/** The contents of a language package's recipe.json. */
export interface Recipe {
  readonly language: string;
  /** A spaCy model on conda-forge. Floret vectors are of n-grams, and so cover every word. */
  readonly vectors: { readonly model: string; readonly version: string; readonly floret?: boolean };
  /** One of wordfreq's lists, and the version of wordfreq. A language that elides has "l'eau". */
  readonly frequencies: {
    readonly list: string;
    readonly version: string;
    readonly elides?: boolean;
  };
  /** The name of the language's folder among gettext catalogues, such as "pt_BR". */
  readonly locale: string;
  /** The language's code in the names of FreeDict's dictionaries, such as "por". */
  readonly freedict: string;
}

/** The recipe of each `lang-*` package in a folder: the pivot's, then the rest by language tag. */
export async function readRecipes(packages = REPOSITORY.packages): Promise<Recipe[]> {
  const recipes: Recipe[] = [];
  for (const name of (await readdir(packages)).sort()) {
    const path = join(packages, name, "recipe.json");
    if (!name.startsWith("lang-") || !existsSync(path)) continue;
    const recipe = await readSettings<Recipe>(path);
    requireNames(path, "the recipe", recipe, ["language", "locale", "freedict"]);
    requireNames(path, '"vectors"', recipe.vectors, ["model", "version"]);
    requireNames(path, '"frequencies"', recipe.frequencies, ["list", "version"]);
    if (name !== `lang-${recipe.language}`) {
      throw invalidSettings(path, '"language" must match its folder');
    }
    if (recipe.language === PIVOT) recipes.unshift(recipe);
    else recipes.push(recipe);
  }
  if (recipes[0]?.language === PIVOT) return recipes;
  throw invalidSettings(packages, `lang-${PIVOT} has no recipe`);
}
