import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readPack } from "@clsts/vectors/node";
import { expect, it, onTestFinished } from "vitest";
import { readRecipes } from "../src/recipe.js";

const packages = fileURLToPath(new URL("../..", import.meta.url));
const recipes = await readRecipes(packages);
const packOf = (tag: string) => readPack(join(packages, `lang-${tag}`, `${tag}.pack`));

it.each(recipes)("finds the $language pack as its recipe describes it", async (recipe) => {
  const pack = await packOf(recipe.language);
  const { space } = await packOf("en");
  expect([pack.language, pack.size, pack.space]).toEqual([recipe.language, recipe.words, space]);
  for (const name of [recipe.vectors.model, ...recipe.dictionaries.map((entry) => entry.package)]) {
    expect(JSON.stringify(pack.sources)).toContain(name);
  }
});

const stray = { package: "dict-freedict-eng-fra", from: "en", to: "fr", licence: "MIT" };

it.each([
  ["not JSON", "{"],
  ['"words" must be a count', JSON.stringify({ ...recipes[0], words: 0 })],
  ['as its "model"', JSON.stringify({ ...recipes[0], vectors: {} })],
  ["another language with a recipe", JSON.stringify({ ...recipes[0], dictionaries: [stray] })],
])("says of a faulty recipe: %s", async (problem, text) => {
  const folder = await mkdtemp(join(tmpdir(), "clsts-recipe-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await mkdir(join(folder, "lang-en"));
  await writeFile(join(folder, "lang-en", "recipe.json"), text);
  await expect(readRecipes(folder)).rejects.toThrow(problem);
});
