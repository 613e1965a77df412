import { join } from "node:path";
import { shippedLanguages } from "@clsts/languages";
import { Argument, Command } from "commander";
import { benchmarkError } from "../errors.js";
import { DEFAULT_DATA } from "../repository.js";
import { runScript } from "../script.js";
import { criticalErrorsTable } from "./critical-errors.js";
import { demetrTables, tryDemetr } from "./demetr.js";
import { truePairsTable } from "./true-pairs.js";

interface Options {
  data: string;
  tuning?: boolean;
  languages?: string[];
  peer?: string;
}

const SETS = ["demetr", "ntrex", "critical-errors"];

async function run(names: string[], { data, tuning, languages, peer }: Options): Promise<void> {
  if (tuning && names.includes("critical-errors")) {
    throw benchmarkError("critical-errors has no tuning part.");
  }
  const isWanted = (name: string) => names.length === 0 || names.includes(name);
  const print = (title: string, ...tables: string[]) =>
    console.log(`## ${[title, ...tables].join("\n\n")}\n`);

  if (isWanted("demetr")) {
    const file = tuning ? "tuning/demetr.tsv" : "meaning/demetr.tsv";
    print(`${file}: % of pairs reported`, ...demetrTables(await tryDemetr(join(data, file))));
  }
  if (isWanted("ntrex")) {
    const folder = tuning ? "tuning/flores-dev" : "retrieval/ntrex";
    const tags = languages ?? shippedLanguages.filter((tag) => tag !== "en");
    print(`${folder}: % of true pairs reported`, await truePairsTable(join(data, folder), tags));
  }
  if (isWanted("critical-errors") && !tuning) {
    const table = await criticalErrorsTable(join(data, "meaning"), peer);
    print("meaning/critical-errors: Matthews correlation", table);
  }
}

const program = new Command("npm run differences --")
  .addArgument(new Argument("[sets...]", "by default all").choices(SETS))
  .option("--data <folder>", "the evaluation data", DEFAULT_DATA)
  .option("--tuning", "measure on DEMETR's tuning part, and on FLORES dev in place of NTREX")
  .option("--languages <tags>", "only these of NTREX, as in de,ja", (tags) => tags.split(","))
  .option("--peer <file>", "the cosines that python/critical_errors_peer.py printed")
  .action(run);
await runScript(program);
