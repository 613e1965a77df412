import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Contender, Contest, Setting } from "./benchmark.js";
import { benchmarkError } from "./errors.js";
import { pythonScript } from "./python.js";

export interface Run {
  seconds: number;
  peakBytes: number;
  quality: number;
}

export interface Entry {
  name: string;
  /** One for each round that it ran in, from the first. */
  runs: Run[];
}

function measure(contender: Contender, { quality }: Contest, { python, scratch }: Setting): Run {
  // Left set, these make OpenBLAS choose slower kernels than the processor allows.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...environment } = process.env;
  const output = join(scratch, "output");
  // Node cannot read a child's peak memory, so a small Python parent does.
  const args = [pythonScript("measure.py"), output, ...contender.command];
  const { status, error, stdout, stderr } = spawnSync(python, args, {
    env: { ...environment, ...contender.environment },
    encoding: "utf8",
  });
  if (status !== 0) throw benchmarkError(`${contender.name} failed: ${error?.message ?? stderr}`);
  return { ...JSON.parse(stdout), quality: quality.of(readFileSync(output, "utf8")) };
}

/**
 * Runs every contender once a round, so that a drift in the machine's speed touches them alike.
 * The order rotates, and a first round that only warms the file cache is thrown away.
 */
export function race(contest: Contest, setting: Setting, rounds: number): Entry[] {
  const { contenders } = contest;
  const entries = contenders.map(({ name }): Entry => ({ name, runs: [] }));
  for (let round = 0; round <= rounds; round++) {
    console.error(round === 0 ? "Warming up…" : `Round ${round} of ${rounds}…`);
    for (const turn of contenders.keys()) {
      const index = (turn + round) % contenders.length;
      if (contenders[index].once && round !== 1) continue;
      const run = measure(contenders[index], contest, setting);
      if (round > 0) entries[index].runs.push(run);
    }
  }
  return entries;
}
