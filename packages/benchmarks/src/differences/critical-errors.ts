// MLQE-PE (Fomicheva et al. 2022): machine translations of English comments, some with a critical error.
import { join } from "node:path";
import { encoderOf } from "@clsts/languages/node";
import { compare } from "@clsts/scorers";
import { readRows } from "../inputs/lines.js";
import { markdownTable } from "../markdown/tables.js";
import { bestMatthews, matthews } from "./matthews.js";
import { isReported } from "./reports.js";

const LANGUAGES = ["cs", "de", "ja", "zh"];

interface Judged {
  readonly isError: boolean;
  readonly isContradicted: boolean;
  readonly score: number;
}

/** `peer` is the output of python/critical_errors_peer.py, whose sample is then measured too. */
export async function criticalErrorsTable(folder: string, peer?: string): Promise<string> {
  const cosines = peer === undefined ? [] : readRows(peer);
  const columns: Map<string, number>[] = [];
  for (const language of LANGUAGES) {
    const all = await judge(join(folder, `critical-errors.en-${language}.tsv`), language);
    const figures = new Map(correlationsOf(all, "all"));
    const own = cosines.filter(([tag]) => tag === language);
    if (own.length > 0) {
      const sample = own.map(([, row]) => all[Number(row)]);
      const scores = own.map(([, , cosine]) => Number(cosine));
      for (const [name, value] of correlationsOf(sample, "sample")) figures.set(name, value);
      figures.set("The peer's best threshold, sample", bestMatthews(scores, truthsOf(sample)));
    }
    columns.push(figures);
  }
  const rows = [...columns[0].keys()].map((name) => {
    const values = columns.map((figures) => figures.get(name) ?? Number.NaN);
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return [name, ...[...values, mean].map((value) => value.toFixed(2))];
  });
  return markdownTable(["Alarm", ...LANGUAGES, "Mean"], rows);
}

async function judge(file: string, language: string): Promise<Judged[]> {
  const rows = readRows(file);
  const [sources, targets] = await Promise.all(
    ["en", language].map(async (tag, side) =>
      (await encoderOf(tag)).encode(rows.map((row) => row[side])),
    ),
  );
  return rows.map(([, , label], at) => {
    const { score, differences = [] } = compare(sources[at], targets[at], { explain: true });
    const isContradicted = isReported(differences, "contradiction");
    return { isError: label === "ERR", isContradicted, score: score ?? 0 };
  });
}

function correlationsOf(pairs: readonly Judged[], which: string): [string, number][] {
  const alarms = pairs.map(({ isContradicted }) => isContradicted);
  const scores = pairs.map(({ score }) => score);
  return [
    [`A contradiction, ${which}`, matthews(alarms, truthsOf(pairs))],
    [`The score's best threshold, ${which}`, bestMatthews(scores, truthsOf(pairs))],
  ];
}

function truthsOf(pairs: readonly Judged[]): boolean[] {
  return pairs.map(({ isError }) => isError);
}
