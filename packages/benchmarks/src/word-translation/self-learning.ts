// Usage: npm run self-learning -- [RUN...]
import { join } from "node:path";
import {
  applyMapping,
  evaluateTranslation,
  fitMapping,
  type Mapping,
  matchDictionary,
  selfLearn,
} from "@clsts/mapping";
import { SELF_LEARNING_STARTS } from "@clsts/mapping/internal";
import { VectorTable } from "@clsts/vectors";
import { readVectors } from "@clsts/vectors/node";
import { Argument, Command } from "commander";
import { CACHE, DEFAULT_DATA } from "../repository.js";
import { runScript } from "../script.js";
import { CANDIDATES, readSplit } from "./protocol.js";
import { type Folders, provideModel, provideTable } from "./tables.js";

const RUNS = ["cca", "procrustes", "rcsls", ...SELF_LEARNING_STARTS] as const;

type Run = (typeof RUNS)[number];

async function measureRuns(runs: Run[], options: { data: string; models?: string }): Promise<void> {
  const folders = { cache: CACHE, models: options.models };
  const german = await provideTable("de", folders);
  const english = await provideTable("en", folders);
  const { train, test } = await readSplit(join(options.data, "dictionaries", "muse", "de-en.tsv"));
  const { pairs } = matchDictionary(german, english, train);

  function fit(run: Run, source: VectorTable, target: VectorTable) {
    if (run === "cca" || run === "procrustes" || run === "rcsls") {
      return { mapping: fitMapping(source, target, pairs, { method: run }), seeds: pairs.length };
    }
    return selfLearn(source, target, { start: run });
  }

  function precisions(mapping: Mapping, source: VectorTable, target: VectorTable) {
    const from = applyMapping(mapping, "source", source);
    const to = applyMapping(mapping, "target", target);
    const { p1, p5, coverage } = evaluateTranslation(from, to, test, {
      retrieval: "nearest",
      candidates: CANDIDATES,
    });
    return [p1, p5, coverage].map((share) => (share === null ? "none" : (100 * share).toFixed(1)));
  }

  console.log("| Run | Seeds | P@1 | P@5 | Coverage | Confidence | CPU seconds |");
  console.log("|---|---|---|---|---|---|---|");
  for (const run of runs) {
    const source = run === "numerals" ? await withNumerals(german, "de", folders) : german;
    const target = run === "numerals" ? await withNumerals(english, "en", folders) : english;
    const before = process.cpuUsage();
    const result = fit(run, source, target);
    const { user, system } = process.cpuUsage(before);
    const verdict =
      "failed" in result ? result.confidence.toFixed(3) + (result.failed ? ", failed" : "") : "";
    const seconds = ((user + system) / 1e6).toFixed(0);
    const cells = [
      run,
      result.seeds,
      ...precisions(result.mapping, source, target),
      verdict,
      seconds,
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}

/** The protocol's word lists have no numerals, so the model's own, up to 999, go at the end. */
async function withNumerals(table: VectorTable, language: string, folders: Folders) {
  const numerals = await readVectors(await provideModel(language, folders), {
    filter: (word) => /^(0|[1-9]\d{0,2})$/.test(word),
  });
  const words = [...table.words, ...numerals.words];
  const data = new Float32Array(words.length * table.dimensions);
  data.set(table.vectors.data);
  data.set(numerals.vectors.data, table.vectors.data.length);
  return new VectorTable(words, { rows: words.length, columns: table.dimensions, data });
}

const program = new Command("npm run self-learning --")
  .description("Measures self-learning and RCSLS by word translation from German into English")
  .addArgument(new Argument("[runs...]").choices(RUNS).default(RUNS))
  .option("--data <folder>", "the evaluation data", DEFAULT_DATA)
  .option("--models <folder>", "holds spaCy models under their names (default: fetch them)")
  .action(measureRuns);
await runScript(program);
