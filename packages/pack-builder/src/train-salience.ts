// Usage: npm run salience -- [--python PATH]
// Learns what it costs that two short texts have different words, in about two minutes of one core.
import { readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { openPack } from "@clsts/languages/node";
import { providePython } from "./python.js";
import { writeAnchor } from "./work-folder.js";

const { python } = parseArgs({ options: { python: { type: "string" } } }).values;
const cache = resolve(".cache", "packs");
const folder = join(cache, "salience");
const training = join(process.env.CLSTS_DATA ?? "../shared/data", "training");

const runScript = await providePython(cache, python);
for (const tag of ["en", "es", "de", "ru"]) await writeAnchor(folder, await openPack(tag));
await runScript("salience.py", [folder, training]);
await writeFile(
  "packages/scorers/src/differences/salience-weights.ts",
  `// Written by \`npm run salience\`. Under CC BY-SA 4.0. Trained on SNLI (Bowman et al. 2015), its edits
// (Kaushik et al. 2020; Glockner et al. 2018), SugarCrepe (Hsieh et al. 2023), MASSIVE (FitzGerald et
// al. 2022), and ratings by paraphrase-multilingual-MiniLM-L12-v2 (Reimers and Gurevych 2020).
export const SALIENCE = ${await readDirections("salience")};

export const GIST = ${list(await readDirections("gist"))};

export const CONTRAST = ${list(await readDirections("contrast"))};
`,
);

/** Each direction as source code. */
async function readDirections(name: string): Promise<string[]> {
  const lines = (await readFile(join(folder, `${name}.txt`), "utf8")).split("\n");
  return lines.map((line) => {
    const [scale, weights] = line.split(" ");
    return `{
  scale: ${Number(scale)},
  weights:
    "${weights}",
}`;
  });
}

function list(items: string[]): string {
  return `[\n${items.join(",\n").replace(/^/gm, "  ")},\n]`;
}
