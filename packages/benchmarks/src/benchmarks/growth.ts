import { cpus } from "node:os";
import { benchmarkError } from "../errors.js";
import { Inputs } from "../growth/inputs.js";
import { JOBS, type Job } from "../growth/jobs.js";
import type { Run, Setting } from "../harness/benchmark.js";
import { measure } from "../harness/race.js";
import { ALLOWING_FINDINGS } from "../harness/shell.js";
import { markdownTable, NOT_MEASURED, whole } from "../markdown/tables.js";

const FACTOR = 10;
/** A run of this many items, which every command accepts, stands for start-up. */
const TINY = 200;
/** A usual run within this factor of the tiny one gives no ratio. */
const NOISE = 1.2;

const HEADER = [
  ...["Command", "Usual size", "Time needed", "Memory needed"],
  ...["Seconds", "At ten times", "Ratio", "Peak MB", "At ten times", "Ratio"],
];

function runAt(count: number, job: Job, setting: Setting): Run {
  const inputs = new Inputs(setting.data, setting.scratch);
  const runs = job.commands(inputs, count).map((args) => {
    const command = [...ALLOWING_FINDINGS, process.execPath, setting.clsts, ...args];
    return measure({ name: `${job.name} at ${count}`, command }, setting);
  });
  return runs[runs.length - 1];
}

/** Start-up is what is left of the tiny run without its items, at the cost that the usual run's have. */
export function ratioAfterStartUp([tiny, usual, large]: number[], tinyShare: number): number {
  const work = (usual - tiny) / (1 - tinyShare);
  return (large - (usual - work)) / work;
}

function rowOf(job: Job, setting: Setting): string[] {
  console.error(`Measuring ${job.name}…`);
  const [full, unit] = job.size;
  const count = Math.max(setting.size(full), TINY);
  const tiny = Math.min(TINY, count / 4);
  const runs = [tiny, count, FACTOR * count].map((size) => runAt(size, job, setting));
  const seconds = runs.map((run) => run.processorSeconds);
  const [, usual, large] = runs.map((run) => run.peakBytes / 1e6);
  const showsWork = seconds[1] > NOISE * seconds[0];
  const ratio = showsWork ? ratioAfterStartUp(seconds, tiny / count) : undefined;
  return [
    ...[job.name, `${whole(count)} ${unit}`, ...job.needs],
    ...[seconds[1].toFixed(1), seconds[2].toFixed(1), ratio?.toFixed(1) ?? NOT_MEASURED],
    ...[whole(usual), whole(large), (large / usual).toFixed(1)],
  ];
}

export default async function growth(setting: Setting): Promise<string> {
  const names = JOBS.map(({ name }) => name);
  const { commands = names } = setting;
  const unknown = commands.find((name) => !names.includes(name));
  if (unknown) throw benchmarkError(`There is no ${unknown}. Choose from ${names.join(", ")}.`);
  const rows = JOBS.filter(({ name }) => commands.includes(name)).map((job) => rowOf(job, setting));
  return `${markdownTable(HEADER, rows, 4)}\n\n${cpus()[0]?.model}, Node ${process.versions.node}.`;
}
