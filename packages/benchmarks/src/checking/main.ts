// Usage: npm run check-accuracy [-- --tuning] [--data FOLDER]
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Entry } from "@clsts/check";
import { CACHE, DEFAULT_DATA } from "../repository.js";
import { readCatalogues, readParallel } from "./sets.js";
import { measureCheck, swapTargets } from "./swaps.js";

const SEED = 1;
const NEWS_LANGUAGES = ["de", "es", "fi", "fr", "hr", "it", "nl", "pl", "pt", "ro", "ru"];
const CATALOGUE_LANGUAGES = ["de", "es", "fi", "ru"];
/** No pack was trained on any of these packages. */
const SETS = {
  tuning: { news: "tuning/flores-dev", packages: ["gedit-common", "rhythmbox-data", "tar"] },
  test: {
    news: "retrieval/ntrex",
    packages: ["libgtk-3-common", "nautilus-data", "coreutils", "evolution-common"],
  },
};

const { values } = parseArgs({
  options: { data: { type: "string" }, tuning: { type: "boolean" } },
});
const data = values.data ?? DEFAULT_DATA;
const { news, packages } = values.tuning ? SETS.tuning : SETS.test;

/** Recall on both kinds of swap, then the false alarms on the set as it is and beside the swaps. */
async function printRow(set: string, language: string, entries: Entry[]): Promise<void> {
  const measure = (altered: Entry[]) => measureCheck(entries, altered, language);
  const plain = await measure(entries);
  const far = await measure(swapTargets(entries, "far", SEED));
  const near = await measure(swapTargets(entries, "neighbours", SEED));
  const alarms = (["meaningAlarms", "anyAlarms"] as const).map((kind) =>
    Math.max(plain[kind], far[kind], near[kind]),
  );
  const figures = [far.recall, near.recall, ...alarms].map((share) => (100 * share).toFixed(1));
  console.log(`| ${[set, language, entries.length, ...figures].join(" | ")} |`);
}

console.log(
  "| Set | Language | Entries | Recall, far | Recall, neighbours | Alarms, meaning | Alarms, any |",
);
console.log(`|${" --- |".repeat(7)}`);
for (const language of NEWS_LANGUAGES) {
  const entries = readParallel(join(data, news, "en.txt"), join(data, news, `${language}.txt`));
  await printRow(news.split("/")[1], language, entries);
}
for (const language of CATALOGUE_LANGUAGES) {
  const cache = join(CACHE, "catalogues");
  await printRow("Debian", language, await readCatalogues(packages, language, cache));
}
