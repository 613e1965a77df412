import { stat } from "node:fs/promises";
import { join } from "node:path";
import { readPack } from "@clsts/vectors/node";
import { describe, expect, it } from "vitest";
import { creditShared } from "../src/credits.js";
import { REPOSITORY } from "../src/folders.js";
import { PIVOT, readRecipes } from "../src/recipe.js";
import { readSharedSources } from "../src/sources.js";
import { scratchFolder } from "./scratch-folder.js";

const recipes = await readRecipes();
const shared = await readSharedSources();
const pathOf = (tag: string) => join(REPOSITORY.packages, `lang-${tag}`, `${tag}.pack`);

describe.each(recipes)("the committed $language pack", ({ language, vectors, frequencies }) => {
  it("has the language and the sources that its recipe names", async () => {
    const pack = await readPack(pathOf(language));
    const names = pack.sources.map(({ name }) => name).join("\n");
    expect(pack.language).toBe(language);
    expect(names).toContain(`${vectors.model} ${vectors.version}`);
    expect(names).toContain(`wordfreq ${frequencies.version}`);
    expect(names).toContain(frequencies.list);
    expect(pack.sources).toEqual(expect.arrayContaining(creditShared(shared)));
  });

  it("is at most 5,000,000 bytes", async () => {
    expect((await stat(pathOf(language))).size).toBeLessThanOrEqual(5_000_000);
  });

  it("is in the same space as the others", async () => {
    const [pack, pivot] = await Promise.all([language, PIVOT].map((tag) => readPack(pathOf(tag))));
    expect([pack.space, pack.dimensions]).toEqual([pivot.space, pivot.dimensions]);
  });
});

it("has a recipe for both languages of every dictionary", () => {
  const codes = shared.texts
    .filter(({ kind }) => kind === "dictionary")
    .flatMap(({ packages }) => packages.flatMap((name) => name.split("-").slice(2)));
  expect(new Set(codes)).toEqual(new Set(recipes.map(({ freedict }) => freedict)));
});

it("leaves room in 3 kB of credits for a language's own sources", () => {
  expect(JSON.stringify(creditShared(shared)).length).toBeLessThan(2600);
});

it.each([
  ["not JSON", "{"],
  ['as its "locale"', JSON.stringify({ ...recipes[0], locale: "../en" })],
  ['as its "model"', JSON.stringify({ ...recipes[0], vectors: {} })],
  ["must match its folder", JSON.stringify(recipes[1])],
])("says of a faulty recipe: %s", async (problem, text) => {
  const folder = await scratchFolder({ "lang-en/recipe.json": text });
  await expect(readRecipes(folder)).rejects.toThrow(problem);
});

it.each([
  ['as its "licence"', { licence: undefined }],
  ["must be one of", { kind: "poetry" }],
  ['list of Debian "packages"', { packages: "inkscape" }],
])("says of a faulty source: %s", async (problem, fault) => {
  const text = JSON.stringify({ teachers: [], texts: [{ ...shared.texts[0], ...fault }] });
  const folder = await scratchFolder({ "sources.json": text });
  await expect(readSharedSources(join(folder, "sources.json"))).rejects.toThrow(problem);
});
