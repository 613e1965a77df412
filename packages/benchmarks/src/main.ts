import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join, resolve } from "node:path";
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { benchmarkError } from "./errors.js";
import { ON_PAGE, type Section, SUITE, summary, updatePage } from "./harness/page.js";
import { BENCHMARKS, runBenchmark } from "./harness/run.js";
import { providePython } from "./peers/python.js";
import { BUILT_CLI, CACHE, DEFAULT_DATA, inRepository } from "./repository.js";
import { runScript } from "./script.js";

interface Options {
  data: string;
  python?: string;
  clsts: string;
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
  const sections: Section[] = [];
  for (const name of new Set(names.length > 0 ? names : SUITE)) {
    console.log(`## ${name}\n`);
    const start = performance.now();
    try {
      const section = await runBenchmark(name, setting, rounds);
      sections.push(section);
      console.log(`${section.tables}\n`);
      if (options.write && ON_PAGE.includes(name)) {
        writeFileSync(page, updatePage(readFileSync(page, "utf8"), section));
      }
    } catch (error) {
      // One missing peer should not cost the minutes that the other benchmarks took.
      console.error(`${name} failed. ${error instanceof Error ? error.message : error}`);
      process.exitCode = 1;
    }
    console.error(`${name} took ${Math.round((performance.now() - start) / 1000)} s.`);
  }
  if (sections.some(({ verdicts }) => verdicts.length > 0)) {
    console.log(`## Summary\n\n${summary(sections)}`);
  }
}

const choices = readdirSync(BENCHMARKS).map((file) => basename(file, ".ts"));
const program = new Command("npm run benchmark --")
  .addArgument(new Argument("[names...]", `by default ${SUITE.join(", ")}`).choices(choices))
  .option("--data <folder>", "the evaluation data", DEFAULT_DATA)
  .option("--python <path>", "a Python that has the peers (default: install or find one)")
  .option("--clsts <file>", "the command line to time", BUILT_CLI)
  .option(
    "--threads <count>",
    "threads for the contenders that can use them",
    count,
    availableParallelism(),
  )
  .option("--rounds <count>", "timed runs of each contender", count, 3)
  .option("--long", "also measure memory at ten million pairs")
  .option("--commands <names...>", "the commands that growth measures (default: all)")
  .option("--write", "put the results into docs/speed.md")
  .addOption(new Option("--trial", "try the benchmarks on tiny inputs").conflicts("write"))
  .action(run);
await runScript(program);
