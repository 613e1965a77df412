import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { benchmarkError } from "../errors.js";
import type { Contest, Output, Setting } from "../harness/benchmark.js";
import { bundleProgram } from "../harness/bundle.js";
import { PACKS } from "../inputs/ted.js";
import { whole } from "../markdown/tables.js";
import { provideHaystacks } from "../scale/haystack.js";

const VERSION = "2.25.3";
const LINES = 100_000;

interface Printed {
  building: number;
  seconds: number;
  answers: number[];
}

const parse = ({ stdout }: Output): Printed => JSON.parse(stdout);

/** It is 23 MB of native code that only this benchmark needs, so set-up leaves it out. */
function provideUsearch(cache: string): string {
  const prefix = join(cache, `usearch-${VERSION}`);
  const folder = join(prefix, "node_modules", "usearch");
  if (existsSync(folder)) return folder;
  console.error(`Installing usearch into ${prefix}…`);
  const args = ["install", "--prefix", prefix, "--ignore-scripts", `usearch@${VERSION}`];
  const { status } = spawnSync("npm", args, { stdio: ["ignore", process.stderr, process.stderr] });
  if (status !== 0) throw benchmarkError(`usearch's set-up failed at: npm ${args.join(" ")}`);
  return folder;
}

export default async function usearch(setting: Setting): Promise<Contest[]> {
  const [haystack] = await provideHaystacks(setting, [LINES]);
  const { name, queries, corpus, queryCount, exhaustive, precisionOf } = haystack;
  const program = await bundleProgram("candidates", setting.scratch);
  const sources = {
    "word postings": "postings",
    "pooled vectors, all scanned": "pooled",
    [`pooled vectors, usearch ${VERSION}`]: provideUsearch(setting.cache),
  };
  const contest: Contest = {
    title: `${whole(queryCount)} queries, ${name}. With all pairs associated, P@1 is ${exhaustive.toFixed(1)}`,
    contenders: Object.entries(sources).map(([contender, source]) => ({
      name: contender,
      command: [process.execPath, program, ...PACKS, queries, corpus, source],
      seconds: (output) => parse(output).seconds,
    })),
    columns: [
      { name: "Seconds to build", of: (output) => parse(output).building.toFixed(1) },
      { name: "P@1", of: (output) => precisionOf(parse(output).answers).toFixed(1) },
    ],
  };
  return [contest];
}
