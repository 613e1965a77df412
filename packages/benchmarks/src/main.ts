import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Argument, Command, InvalidArgumentError } from "commander";
import type { Benchmark } from "./benchmark.js";
import { benchmarkError } from "./errors.js";
import { describePeers, providePython } from "./python.js";
import { race } from "./race.js";
import { report } from "./report.js";

interface Options {
  data: string;
  python?: string;
  threads: number;
  rounds: number;
}

const root = fileURLToPath(new URL("../../..", import.meta.url));
const folder = new URL("benchmarks/", import.meta.url);

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1 up.");
  return Number(text);
}

async function run(name: string, options: Options): Promise<void> {
  const { data, threads, rounds } = options;
  const benchmark: Benchmark = (await import(new URL(`${name}.ts`, folder).href)).default;
  if (!existsSync(data)) throw benchmarkError(`There is no data at ${data}. Pass --data FOLDER.`);
  const python = options.python ?? providePython(join(root, ".cache", "peers"));
  const peers = describePeers(python);
  const setting = {
    data: resolve(data),
    python,
    clsts: join(root, "dist", "lib", "bin.js"),
    scratch: mkdtempSync(join(tmpdir(), "clsts-benchmark-")),
    threads,
  };
  try {
    const contests = await benchmark(setting);
    const results = race(contests, setting, rounds);
    console.log(`${cpus()[0]?.model}, Node ${process.versions.node}, ${peers}`);
    console.log(`Timed rounds: ${rounds}. Median (range).`);
    for (const [index, { title, columns }] of contests.entries()) {
      console.log(`\n${title}\n\n${report(results[index], columns)}`);
    }
  } finally {
    rmSync(setting.scratch, { recursive: true });
  }
}

// npm runs scripts in the repository's root, but the user's paths are relative to their own folder.
process.chdir(process.env.INIT_CWD ?? ".");

const defaultData = process.env.CLSTS_DATA ?? join(root, "..", "shared", "data");
const names = readdirSync(folder).map((file) => basename(file, ".ts"));
const program = new Command("npm run benchmark --")
  .addArgument(new Argument("<name>", "the benchmark to run").choices(names))
  .option("--data <folder>", "the evaluation data", defaultData)
  .option("--python <path>", "a Python that has the peers (default: install or find one)")
  .option(
    "--threads <count>",
    "threads for the contenders that can use them",
    count,
    availableParallelism(),
  )
  .option("--rounds <count>", "timed runs of each contender", count, 5)
  .action(run);
await program.parseAsync().catch((error: Error) => program.error(error.message));
