import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Contender, Contest, Output, Setting } from "./benchmark.js";
import { benchmarkError } from "./errors.js";
import { pythonScript } from "./python.js";

export interface Run {
  seconds: number;
  peakBytes: number;
  output: Output;
}

export interface Entry {
  name: string;
  /** One for each round that it ran in, from the first. */
  runs: Run[];
}

function measure(contender: Contender, { python, scratch }: Setting): Run {
  // Left set, these make OpenBLAS choose slower kernels than the processor allows.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...environment } = process.env;
  const file = join(scratch, "output");
  // Node cannot read a child's peak memory, so a small Python parent does.
  const args = [pythonScript("measure.py"), file, ...contender.command];
  const { status, error, stdout, stderr } = spawnSync(python, args, {
    env: { ...environment, ...contender.environment },
    encoding: "utf8",
  });
  if (status !== 0) throw benchmarkError(`${contender.name} failed: ${error?.message ?? stderr}`);
  const { seconds, peakBytes }: Omit<Run, "output"> = JSON.parse(stdout);
  const output = { stdout: readFileSync(file, "utf8"), stderr };
  return { seconds: contender.seconds?.(output) ?? seconds, peakBytes, output };
}

function runsIn(round: number, contender: Contender): boolean {
  if (contender.once) return round === 1;
  return round > 0 || contender.seconds === undefined;
}

/**
 * Runs every contender of every contest once a round, so that a drift in the machine's speed touches
 * them alike. The order rotates. A first round only warms the file cache for those that are timed
 * as whole processes, and is thrown away.
 */
export function race(contests: Contest[], setting: Setting, rounds: number): Entry[][] {
  const results = contests.map(({ contenders }) =>
    contenders.map(({ name }): Entry => ({ name, runs: [] })),
  );
  for (let round = 0; round <= rounds; round++) {
    console.error(round === 0 ? "Warming up…" : `Round ${round} of ${rounds}…`);
    for (const [contest, { contenders }] of contests.entries()) {
      for (const turn of contenders.keys()) {
        const index = (turn + round) % contenders.length;
        if (!runsIn(round, contenders[index])) continue;
        const run = measure(contenders[index], setting);
        if (round > 0) results[contest][index].runs.push(run);
      }
    }
  }
  return results;
}
