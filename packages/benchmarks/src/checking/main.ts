// Usage: npm run check-accuracy [-- catalogues | news] [--tuning] [--data FOLDER]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { DEFAULT_DATA } from "../repository.js";
import { measurePlanted, type Tally } from "./planted.js";
import { debianCatalogue, PACKAGES, PLANTED_LANGUAGES, parallelCatalogue } from "./sets.js";
import { measureCheck, swapTargets } from "./swaps.js";

const SEED = 1;
const NEWS_LANGUAGES = ["de", "es", "fi", "fr", "hr", "it", "nl", "pl", "pt", "ro", "ru"];
const NEWS = { tuning: "tuning/flores-dev", test: "retrieval/ntrex" };

const { values, positionals } = parseArgs({
  options: { data: { type: "string" }, tuning: { type: "boolean" } },
  allowPositionals: true,
});
const set = values.tuning ? "tuning" : "test";

function printTable([header, ...rows]: (string | number)[][]): void {
  for (const row of [header, header.map(() => "---"), ...rows])
    console.log(`| ${row.join(" | ")} |`);
}

/** The percentage of the entries with each fault that have a finding of meaning. */
async function printCatalogues(): Promise<void> {
  const catalogues = PACKAGES[set].map(debianCatalogue);
  const rows = new Map<string, Tally[]>();
  for (const language of PLANTED_LANGUAGES) {
    for (const [damage, tally] of await measurePlanted(catalogues, [language]))
      rows.set(damage, [...(rows.get(damage) ?? []), tally]);
  }
  printTable([
    ["Fault", "Entries", "All", ...PLANTED_LANGUAGES],
    ...[...rows].map(([damage, tallies]) => {
      const sumOf = (name: keyof Tally) => tallies.reduce((sum, tally) => sum + tally[name], 0);
      const all = { entries: sumOf("entries"), flagged: sumOf("flagged") };
      const shares = [all, ...tallies].map(({ entries, flagged }) => (100 * flagged) / entries);
      return [
        damage,
        all.entries,
        ...shares.map((share) => share.toFixed(damage === "none" ? 2 : 0)),
      ];
    }),
  ]);
}

/** Recall on both kinds of swap, then the false alarms on the set as it is and beside the swaps. */
async function printNews(): Promise<void> {
  const news = parallelCatalogue(join(values.data ?? DEFAULT_DATA, NEWS[set]));
  const rows = [
    ["Language", "Recall, far", "Recall, neighbours", "Alarms, meaning", "Alarms, any"],
  ];
  for (const language of NEWS_LANGUAGES) {
    const entries = await news.read(language);
    const plain = await measureCheck(entries, entries, language);
    const far = await measureCheck(entries, swapTargets(entries, "far", SEED), language);
    const near = await measureCheck(entries, swapTargets(entries, "neighbours", SEED), language);
    const alarms = (["meaningAlarms", "anyAlarms"] as const).map((kind) =>
      Math.max(plain[kind], far[kind], near[kind]),
    );
    rows.push([
      language,
      ...[far.recall, near.recall, ...alarms].map((share) => (100 * share).toFixed(1)),
    ]);
  }
  printTable(rows);
}

if (!positionals.includes("news")) await printCatalogues();
if (!positionals.includes("catalogues")) await printNews();
