import { join } from "node:path";
import { writeOutput } from "@clsts/formats/node";
import { creditLanguage, creditShared } from "./credits.js";
import { encodePacks, type Language } from "./encode.js";
import type { Folders } from "./folders.js";
import { readRecipes } from "./recipe.js";
import type { SharedSources } from "./sources.js";
import { readTrained } from "./trained.js";

/** Replaces every language's pack, once all have been encoded within the size limit. */
export async function write(
  { packages, cache, work }: Folders,
  shared: SharedSources,
  report: (line: string) => void,
): Promise<void> {
  const languages: Language[] = [];
  for (const recipe of await readRecipes(packages)) {
    const trained = await readTrained(work, recipe.language);
    const sources = [...(await creditLanguage(recipe, cache)), ...creditShared(shared)];
    languages.push({ tag: recipe.language, ...trained, sources });
  }
  for (const [tag, bytes] of encodePacks(languages)) {
    const path = join(packages, `lang-${tag}`, `${tag}.pack`);
    await writeOutput(path, [bytes]);
    report(`${path}: ${bytes.length} bytes`);
  }
}
