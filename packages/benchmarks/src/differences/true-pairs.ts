import { join } from "node:path";
import type { Difference } from "@clsts/scorers";
import { readLines } from "../inputs/lines.js";
import { figure, markdownTable } from "../markdown/tables.js";
import { differencesOf, percentReported, type Report } from "./reports.js";

const REPORTS: Report[] = ["contradiction", "negation", "opposite", "number", "unit", "omission"];

/** The differences between a language's lines and the English ones, in a folder of parallel files. `step` takes every nth line. */
export function tryTruePairs(folder: string, language: string, step = 1): Promise<Difference[][]> {
  const [own, english] = [language, "en"].map((tag) => readLines(join(folder, `${tag}.txt`)));
  const pairs = own.map((line, at) => [line, english[at]]);
  return differencesOf(
    pairs.filter((_, at) => at % step === 0),
    [language, "en"],
  );
}

/** The false alarms in each language, most first. */
export async function truePairsTable(
  folder: string,
  languages: readonly string[],
): Promise<string> {
  const rows: { language: string; rates: number[] }[] = [];
  for (const language of languages) {
    const found = await tryTruePairs(folder, language);
    rows.push({ language, rates: REPORTS.map((report) => percentReported(found, report)) });
  }
  rows.sort((a, b) => b.rates[0] - a.rates[0]);
  const means = REPORTS.map(
    (_, at) => rows.reduce((sum, { rates }) => sum + rates[at], 0) / rows.length,
  );
  return markdownTable(
    ["Language", ...REPORTS],
    [...rows, { language: "Mean", rates: means }].map(({ language, rates }) => [
      language,
      ...rates.map(figure),
    ]),
  );
}
