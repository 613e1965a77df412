import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { buildError } from "./errors.js";

/** The language that all others are mapped onto. */
export const PIVOT = "en";

/** A FreeDict dictionary between the recipe's language and another that has a recipe. */
export interface DictionaryRecipe {
  /** The Debian package. */
  readonly package: string;
  /** The language of the headwords. */
  readonly from: string;
  readonly to: string;
  readonly licence: string;
}

/** The contents of a language package's recipe.json. */
export interface Recipe {
  readonly language: string;
  /** How many of the most frequent words the pack keeps. */
  readonly words: number;
  /** A spaCy model on conda-forge. */
  readonly vectors: { readonly model: string; readonly version: string };
  /** One of wordfreq's lists, and the version of wordfreq. */
  readonly frequencies: { readonly list: string; readonly version: string };
  readonly dictionaries: readonly DictionaryRecipe[];
}

/** The recipe of each `lang-*` package in a folder: the pivot's, then the rest by language tag. */
export async function readRecipes(packages: string): Promise<Recipe[]> {
  const recipes: Recipe[] = [];
  for (const name of (await readdir(packages)).sort()) {
    const path = join(packages, name, "recipe.json");
    if (!name.startsWith("lang-") || !existsSync(path)) continue;
    const recipe = parseRecipe(await readFile(path, "utf8"), path);
    if (name !== `lang-${recipe.language}`) throw invalid(path, '"language" must match its folder');
    if (recipe.language === PIVOT) recipes.unshift(recipe);
    else recipes.push(recipe);
  }
  checkLanguages(recipes, packages);
  return recipes;
}

function parseRecipe(text: string, path: string): Recipe {
  let recipe: Recipe;
  try {
    recipe = Object(JSON.parse(text));
  } catch (error) {
    throw invalid(path, "it is not JSON", error);
  }
  const { words, vectors, frequencies, dictionaries } = recipe;
  if (!Number.isInteger(words) || words < 1) throw invalid(path, '"words" must be a count');
  if (!Array.isArray(dictionaries)) throw invalid(path, '"dictionaries" must be a list');
  const needs = (value: unknown, name: string, keys: string[]) => {
    const missing = keys.find((key) => !/^\w[\w .+-]*$/.test(Object(value)[key] ?? ""));
    if (missing) throw invalid(path, `${name} needs a plain name as its "${missing}"`);
  };
  needs(vectors, '"vectors"', ["model", "version"]);
  needs(frequencies, '"frequencies"', ["list", "version"]);
  for (const entry of dictionaries)
    needs(entry, "a dictionary", ["package", "from", "to", "licence"]);
  return recipe;
}

function checkLanguages(recipes: readonly Recipe[], packages: string): void {
  const languages = recipes.map(({ language }) => language);
  if (languages[0] !== PIVOT) throw invalid(packages, `lang-${PIVOT} has no recipe`);
  for (const { language, dictionaries } of recipes) {
    for (const { from, to, package: name } of dictionaries) {
      const other = from === language ? to : from;
      if ([from, to].includes(language) && other !== language && languages.includes(other))
        continue;
      throw invalid(
        `lang-${language}`,
        `${name} must join ${language} to another language with a recipe`,
      );
    }
  }
}

function invalid(place: string, problem: string, cause?: unknown): Error {
  const message = `Cannot build from ${place}: ${problem}. See docs/packs.md for a recipe's fields.`;
  return buildError("CLSTS_INVALID_RECIPE", message, cause);
}
