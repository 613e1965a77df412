// Usage: npm run salience -- [--python PATH]
// Learns which words matter when a text lacks them, and what makes its gist, in about two minutes of one core.
import { readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { openPack } from "@clsts/languages/node";
import { providePython } from "./python.js";
import { writeAnchor } from "./work-folder.js";

const { python } = parseArgs({ options: { python: { type: "string" } } }).values;
const cache = resolve(".cache", "packs");
const folder = join(cache, "salience");
const snli = join(process.env.CLSTS_DATA ?? "../shared/data", "training", "english", "snli.tsv");

const runScript = await providePython(cache, python);
for (const tag of ["en", "es", "de", "ru"]) await writeAnchor(folder, await openPack(tag));
await runScript("salience.py", [folder, snli]);
const lines = (await readFile(join(folder, "directions.txt"), "utf8")).split("\n");
const [salience, ...gist] = lines.map((line) => {
  const [scale, weights] = line.split(" ");
  return `{
  scale: ${Number(scale)},
  weights:
    "${weights}",
}`;
});
await writeFile(
  "packages/scorers/src/differences/salience-weights.ts",
  `// Written by \`npm run salience\`. Under CC BY-SA 4.0. Trained on SNLI's sentences (Bowman et al. 2015),
// as paraphrase-multilingual-MiniLM-L12-v2 rates them (Reimers and Gurevych 2020, Apache 2.0).
export const SALIENCE = ${salience};

export const GIST = [
${gist.join(",\n").replace(/^/gm, "  ")},
];
`,
);
