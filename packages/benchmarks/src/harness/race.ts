import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { benchmarkError } from "../errors.js";
import { pythonScript } from "../peers/python.js";
import type { Contender, Contest, Run, Setting } from "./benchmark.js";

export interface Entry {
  name: string;
  /** One for each round that it ran in, from the first. */
  runs: Run[];
}

export function measure(contender: Contender, { python, scratch }: Setting): Run {
  // Left set, these make OpenBLAS choose slower kernels than the processor allows.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...rest } = process.env;
  // These slow every start of Node, which flatters a ratio to an empty program.
  const { NODE_EXTRA_CA_CERTS, NODE_OPTIONS, ...environment } = rest;
  const file = join(scratch, "output");
  // Node cannot read a child's peak memory, so a small Python parent does.
  const args = [pythonScript("measure.py"), file, ...contender.command];
  const { status, error, stdout, stderr } = spawnSync(python, args, {
    env: { ...environment, ...contender.environment },
    encoding: "utf8",
  });
  if (status !== 0) throw benchmarkError(`${contender.name} failed: ${error?.message ?? stderr}`);
  const run: Omit<Run, "output"> = JSON.parse(stdout);
  const output = { stdout: readFileSync(file, "utf8"), stderr };
  const seconds = contender.seconds?.(output) ?? run.seconds;
  return { ...run, seconds: seconds / (contender.jobs ?? 1), output };
}

function runsIn(round: number, contender: Contender): boolean {
  if (contender.once) return round === 1;
  return round > 0 || (contender.seconds === undefined && !contender.cold);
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
    for (const [contest, { contenders, repeats = 1 }] of contests.entries()) {
      for (let turn = 0; turn < contenders.length * repeats; turn++) {
        const index = (turn + round) % contenders.length;
        if (!runsIn(round, contenders[index])) continue;
        const run = measure(contenders[index], setting);
        if (round > 0) results[contest][index].runs.push(run);
      }
    }
  }
  return results;
}
