import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { describePeers } from "../peers/python.js";
import type { Benchmark, Setting } from "./benchmark.js";
import { judge } from "./goals.js";
import type { Section } from "./page.js";
import { race } from "./race.js";
import { report } from "./report.js";

export const BENCHMARKS = new URL("../benchmarks/", import.meta.url);

/** Prepares one benchmark in a folder of its own, races its contenders, and reports. */
export async function runBenchmark(
  name: string,
  common: Omit<Setting, "scratch">,
  rounds: number,
): Promise<Section> {
  const benchmark: Benchmark = (await import(new URL(`${name}.ts`, BENCHMARKS).href)).default;
  const record =
    `Rounds: ${rounds}. ${cpus()[0]?.model}, ${availableParallelism()} logical cores, ` +
    `Node ${process.versions.node}, ${describePeers(common.python)}.`;
  const setting = { ...common, scratch: mkdtempSync(join(tmpdir(), "clsts-benchmark-")) };
  try {
    const contests = await benchmark(setting);
    if (typeof contests === "string") return { name, tables: contests, verdicts: [] };
    const results = race(contests, setting, rounds);
    const tables = contests.map(
      ({ title, columns }, at) => `${title}:\n\n${report(results[at], columns)}`,
    );
    const verdicts = contests.flatMap(({ goals = [] }, at) =>
      goals.map((goal) => judge(goal, results[at])),
    );
    return { name, tables: [...tables, record].join("\n\n"), verdicts };
  } finally {
    rmSync(setting.scratch, { recursive: true });
  }
}
