// Runs the built command line.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { RetrievalCell } from "@clsts/eval/internal";
import { benchmarkError } from "../errors.js";
import type { PaperA } from "./paper-a-tables.js";
import { saved } from "./saved.js";
import type { Settings } from "./settings.js";
import type { SimilarityRun } from "./similarity-table.js";
import { SUMMARY_SET } from "./summary-table.js";

type Flags = Record<string, string | boolean | undefined>;

export function runPaperA(settings: Settings, dropFrequent?: number): Promise<PaperA> {
  const { clsts, data, vectors, work } = settings;
  const folders = ["sts", "dictionaries", "retrieval/ntrex", "tuning/flores-dev"];
  const inputs = [buildOf(clsts), ...folders.map((folder) => join(data, folder)), vectors];
  const flags = { data, vectors, "drop-frequent": dropFrequent?.toString(), format: "json" };
  return saved(join(work, "results"), { label: `paper-a ${dropFrequent ?? 0}`, inputs }, () =>
    JSON.parse(evaluate(clsts, ["paper-a"], flags)),
  );
}

export function runPaperB(settings: Settings): RetrievalCell[] {
  const { clsts, encoderPrecision, savedOnly, data, vectors, packs, models, work } = settings;
  const output = evaluate(clsts, ["paper-b"], {
    ...{ data, vectors, packs, models, work, queries: settings.queries, threads: settings.threads },
    ...{ "encoder-precision": encoderPrecision, "saved-only": savedOnly, format: "json" },
  });
  return JSON.parse(output).cells;
}

/** The default and SBERT run on every set. M-BERT, which is slow, runs on the summary's only. */
export async function runSimilarity(settings: Settings, sets: string[]): Promise<SimilarityRun[]> {
  const { clsts, data, models, work, threads, encoderPrecision } = settings;
  const runs: SimilarityRun[] = [];
  const run = async (system: string, set: string, source: string, flags: Flags) => {
    const file = join(data, "sts", `${set.replace(" ", ".")}.tsv`);
    const label = [system, set, threads, encoderPrecision].join(" ");
    const measure = () => timeSimilarity(clsts, file, { ...flags, threads });
    const figures = await saved(join(work, "results"), { label, inputs: [file, source] }, measure);
    runs.push({ system, set, ...figures });
  };
  for (const set of sets) {
    const [from, to] = set.slice(set.lastIndexOf(" ") + 1).split("-");
    await run("clsts", set, buildOf(clsts), { from, to });
    for (const system of set === SUMMARY_SET ? ["SBERT", "M-BERT"] : ["SBERT"]) {
      const encoder = models && join(models, system.toLowerCase());
      if (!encoder || !existsSync(encoder)) continue;
      const flags = { encoder, "encoder-precision": encoderPrecision, scorer: "mean" };
      await run(system, set, encoder, flags);
    }
  }
  return runs;
}

function timeSimilarity(clsts: string, file: string, flags: Flags) {
  const start = performance.now();
  const output = evaluate(clsts, ["sts", file], { ...flags, format: "jsonl" });
  const seconds = (performance.now() - start) / 1000;
  const report: Record<"pearson" | "pearsonLow" | "pearsonHigh" | "pairs" | "scored", number> =
    JSON.parse(output);
  const { pearson, pearsonLow, pearsonHigh, pairs, scored } = report;
  return {
    pearson: { estimate: 100 * pearson, low: 100 * pearsonLow, high: 100 * pearsonHigh },
    unscored: pairs - scored,
    seconds,
  };
}

/** The folder that holds the code and the shipped packs. */
function buildOf(clsts: string): string {
  return dirname(dirname(clsts));
}

function evaluate(clsts: string, words: string[], flags: Flags): string {
  const options = Object.entries(flags).flatMap(([name, value]) => {
    if (typeof value === "string") return [`--${name}`, value];
    return value ? [`--${name}`] : [];
  });
  const command = ["eval", ...words, ...options];
  console.error(`clsts ${command.join(" ")}`);
  const { status, stdout } = spawnSync(process.execPath, [clsts, ...command], {
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status === 0) return stdout;
  throw benchmarkError(`clsts eval ${words[0]} failed, so the page is unchanged. See above.`);
}
