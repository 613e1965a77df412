import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { basename, join, resolve } from "node:path";
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { benchmarkError } from "./errors.js";
import type { Row } from "./harness/compare.js";
import { nodeAt } from "./harness/nodes.js";
import { SUITE, tableOfRatios, updatePage } from "./harness/page.js";
import { BENCHMARKS, runBenchmark } from "./harness/run.js";
import { describePeers, providePython } from "./peers/python.js";
import { BUILT_CLI, CACHE, DEFAULT_DATA, inRepository } from "./repository.js";
import { runScript } from "./script.js";

interface Options {
  data: string;
  python?: string;
  clsts: string;
  node?: string[];
  threads: number;
  rounds: number;
  trial?: boolean;
  long?: boolean;
  commands?: string[];
  write?: boolean;
}

/** A trial run divides its inputs' sizes by this. */
const TRIAL_DIVISOR = 50;

const page = inRepository("docs/speed.md");

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1 up.");
  return Number(text);
}

async function run(names: string[], options: Options): Promise<void> {
  const { data, threads, rounds, trial, long = false } = options;
  if (!existsSync(data)) throw benchmarkError(`There is no data at ${data}. Pass --data FOLDER.`);
  const setting = {
    data: resolve(data),
    cache: CACHE,
    python: options.python ?? providePython(join(CACHE, "peers")),
    clsts: resolve(options.clsts),
    threads,
    size: (items: number) => (trial ? Math.ceil(items / TRIAL_DIVISOR) : items),
    long,
    commands: options.commands,
  };
  const nodes = [process.execPath, ...(options.node ?? [])].map(nodeAt);
  if (new Set(nodes.map(({ name }) => name)).size < nodes.length) {
    throw benchmarkError(`--node adds another version to ${nodes[0].name}. Give each only once.`);
  }
  const machine =
    `${cpus()[0]?.model}, ${availableParallelism()} logical cores. ` +
    `Threads: ${threads}. Rounds: ${rounds}. Peers: ${describePeers(setting.python)}.`;
  const rows: Row[] = [];
  for (const name of new Set(names.length > 0 ? names : SUITE)) {
    console.log(`## ${name}\n`);
    const start = performance.now();
    try {
      const result = await runBenchmark(name, setting, { rounds, nodes });
      rows.push(...result.rows);
      console.log(`${result.tables}\n`);
      if (options.write && result.rows.length > 0) {
        writeFileSync(page, updatePage(readFileSync(page, "utf8"), result.rows, machine));
      }
    } catch (error) {
      // One missing peer should not cost the minutes that the other benchmarks took.
      console.error(`${name} failed. ${error instanceof Error ? error.message : error}`);
      process.exitCode = 1;
    }
    console.error(`${name} took ${Math.round((performance.now() - start) / 1000)} s.`);
  }
  if (rows.length > 0) console.log(`## Ratios\n\n${tableOfRatios(rows)}\n`);
  console.log(machine);
}

const choices = readdirSync(BENCHMARKS).map((file) => basename(file, ".ts"));
const program = new Command("npm run benchmark --")
  .addArgument(new Argument("[names...]", `by default ${SUITE.join(", ")}`).choices(choices))
  .option("--data <folder>", "the evaluation data", DEFAULT_DATA)
  .option("--python <path>", "a Python that has the peers (default: install or find one)")
  .option("--clsts <file>", "the command line to time", BUILT_CLI)
  .option("--node <paths...>", "other versions of Node to run clsts on as well")
  .option(
    "--threads <count>",
    "threads for the contenders that can use them",
    count,
    availableParallelism(),
  )
  .option("--rounds <count>", "timed runs of each contender", count, 3)
  .option("--long", "add ten million pairs to memory, and sentence pairs to transport")
  .option("--commands <names...>", "the commands that growth measures (default: all)")
  .option("--write", "put the results into docs/speed.md")
  .addOption(new Option("--trial", "try the benchmarks on tiny inputs").conflicts("write"))
  .action(run);
await runScript(program);
