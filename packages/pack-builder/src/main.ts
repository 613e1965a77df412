// Usage: npm run packs
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeOutput } from "@clsts/formats/node";
import { align } from "./align.js";
import { encodePacks } from "./encode.js";
import { readRecipes } from "./recipe.js";
import { refine } from "./refine.js";
import { type Language, loadLanguage } from "./sources.js";
import { tilt } from "./tilt.js";

const DIMENSIONS = 128;
const PACKAGES = fileURLToPath(new URL("../..", import.meta.url));
const CACHE = join(PACKAGES, "..", ".cache", "packs");

async function rebuild(): Promise<void> {
  const languages: Language[] = [];
  for (const recipe of await readRecipes(PACKAGES)) {
    console.error(`Fetching and reading the sources of ${recipe.language}`);
    languages.push(await loadLanguage(recipe, CACHE));
  }
  console.error("Fitting the shared space");
  const aligned = align(languages, DIMENSIONS);
  console.error("Moving words toward their translations");
  // The second pass finds more pairs, in the vectors that the first has corrected.
  const refined = refine(refine(aligned));
  for (const [tag, bytes] of encodePacks(refined.map(tilt))) {
    const path = join(PACKAGES, `lang-${tag}`, `${tag}.pack`);
    await writeOutput(path, [bytes]);
    console.log(`${path}: ${bytes.length} bytes`);
  }
}

try {
  await rebuild();
} catch (error) {
  const { code, message } = Object(error);
  const isExpected = String(code).startsWith("CLSTS_");
  console.error(isExpected ? message : error);
  process.exitCode = isExpected ? 2 : 3;
}
