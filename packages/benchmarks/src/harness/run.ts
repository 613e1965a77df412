import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Benchmark, Setting } from "./benchmark.js";
import { compare, type Row } from "./compare.js";
import { type Node, onEachNode } from "./nodes.js";
import { race } from "./race.js";
import { report } from "./report.js";

export const BENCHMARKS = new URL("../benchmarks/", import.meta.url);

/** Prepares one benchmark in a folder of its own, races its contenders, and reports. */
export async function runBenchmark(
  name: string,
  common: Omit<Setting, "scratch">,
  { rounds, nodes }: { rounds: number; nodes: Node[] },
): Promise<{ tables: string; rows: Row[] }> {
  const benchmark: Benchmark = (await import(new URL(`${name}.ts`, BENCHMARKS).href)).default;
  const setting = { ...common, scratch: mkdtempSync(join(tmpdir(), "clsts-benchmark-")) };
  try {
    const prepared = await benchmark(setting);
    if (typeof prepared === "string") return { tables: prepared, rows: [] };
    const contests = prepared.map((contest) => onEachNode(contest, nodes));
    const results = race(contests, setting, rounds);
    const tables = contests.map(
      ({ title, columns }, at) => `${title}:\n\n${report(results[at], columns)}`,
    );
    const rows = contests.flatMap(({ comparisons = [] }, at) =>
      comparisons.map((comparison) => ({ Race: name, ...compare(comparison, results[at], nodes) })),
    );
    return { tables: tables.join("\n\n"), rows };
  } finally {
    rmSync(setting.scratch, { recursive: true });
  }
}
