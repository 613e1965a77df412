import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { writeOutput } from "@clsts/formats/node";
import { creditLanguage } from "./credits.js";
import type { Folders } from "./folders.js";
import { readRecipes } from "./recipe.js";
import type { SharedSources } from "./sources.js";
import { readTexts } from "./texts/read-texts.js";
import { fetchModel, prepareTable } from "./vocabulary.js";

/** Fetches every source and writes the files that the training reads. docs/packs.md lists them. */
export async function gather(
  { packages, cache, work }: Folders,
  { texts }: SharedSources,
  report: (line: string) => void,
): Promise<void> {
  const recipes = await readRecipes(packages);
  const [pairs, english] = [join(work, "pairs"), join(work, "english.txt")];
  // The pairs of a dropped source must not linger. english.txt comes last, so it marks a whole run.
  for (const path of [english, pairs]) await rm(path, { recursive: true, force: true });
  await mkdir(pairs, { recursive: true });

  for (const recipe of recipes) {
    report(`Reading ${recipe.vectors.model}`);
    // An unusable licence should stop the build before the training, and not after it.
    await creditLanguage(recipe, cache);
    const { words, vectors } = await prepareTable(recipe, await fetchModel(recipe, cache), cache);
    const { buffer, byteOffset, byteLength } = vectors.data;
    const stem = join(work, recipe.language);
    await writeLines(`${stem}.words`, words);
    await writeOutput(`${stem}.f32`, [new Uint8Array(buffer, byteOffset, byteLength)]);
  }

  const corpus = await readTexts(texts, recipes, cache, report);
  for (const [name, lines] of corpus.pairs) await writeLines(join(pairs, `${name}.tsv`), lines);
  await writeLines(english, corpus.english);
}

/** No line break follows the last line, so splitting at line breaks gives the lines back. */
function writeLines(path: string, lines: Iterable<string>): Promise<void> {
  return writeOutput(path, [[...lines].join("\n")]);
}
