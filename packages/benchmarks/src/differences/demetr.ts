// DEMETR (Karpinska et al. 2022) has sources in ten languages, and English translations with one change each.
import type { Difference } from "@clsts/scorers";
import { readRows } from "../inputs/lines.js";
import { figure, markdownTable } from "../markdown/tables.js";
import { differencesOf, percentReported, type Report } from "./reports.js";

export interface Trial {
  readonly language: string;
  /** The kind of change, or `unchanged` for the machine translation, or `reference` for a human's. */
  readonly change: string;
  readonly found: Difference[];
}

const REPORTS: Report[] = [
  "contradiction",
  "negation",
  "opposite",
  "number",
  "unit",
  "name",
  "omission",
  "addition",
];

const BY_LANGUAGE: [change: string, report: Report][] = [
  ["negation", "contradiction"],
  ["antonym", "contradiction"],
  ["number", "contradiction"],
  ["unchanged", "contradiction"],
  ["reference", "contradiction"],
  ["omission", "omission"],
  ["unchanged", "omission"],
  ["reference", "omission"],
];

/** A source stands in several rows. Its unchanged translation and its reference count once. */
export async function tryDemetr(file: string): Promise<Trial[]> {
  const all = readRows(file);
  const trials: Trial[] = [];
  for (const language of new Set(all.map(([tag]) => tag).sort())) {
    const rows = all.filter(([tag]) => tag === language);
    const distinct = [...new Map(rows.map((row) => [row[2], row])).values()];
    const pairs = [
      ...distinct.map(([, , source, unchanged]) => [source, unchanged, "unchanged"]),
      ...distinct.map(([, , source, , , reference]) => [source, reference, "reference"]),
      ...rows.map(([, change, source, , changed]) => [source, changed, change]),
    ];
    for (const [at, found] of (await differencesOf(pairs, [language, "en"])).entries()) {
      trials.push({ language, change: pairs[at][2], found });
    }
  }
  return trials;
}

export function rateOf(trials: readonly Trial[], change: string, report: Report): number {
  const own = trials.filter((trial) => trial.change === change);
  return percentReported(
    own.map(({ found }) => found),
    report,
  );
}

export function demetrTables(trials: readonly Trial[]): string[] {
  const byChange = [...new Set(trials.map(({ change }) => change))]
    .sort()
    .map((change) => [
      change,
      `${trials.filter((trial) => trial.change === change).length}`,
      ...REPORTS.map((report) => figure(rateOf(trials, change, report))),
    ]);
  const byLanguage = [...new Set(trials.map(({ language }) => language))].map((language) => {
    const own = trials.filter((trial) => trial.language === language);
    return [language, ...BY_LANGUAGE.map((column) => figure(rateOf(own, ...column)))];
  });
  const headings = BY_LANGUAGE.map(([change, report]) => `${report} in ${change}`);
  return [
    markdownTable(["Translation", "Pairs", ...REPORTS], byChange),
    markdownTable(["Language", ...headings], byLanguage),
  ];
}
