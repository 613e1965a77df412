// Usage: npm run results -- --data FOLDER --vectors FOLDER [OPTION...]
import { readFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { dirname, join, resolve } from "node:path";
import { writeOutput } from "@clsts/formats/node";
import { Command, Option } from "commander";
import { splice } from "../markdown/splice.js";
import { BUILT_CLI, inRepository } from "../repository.js";
import { runScript } from "../script.js";
import { findingsTable, OWN_CLAIMS, PAPER_B_CLAIMS } from "./findings.js";
import { toGrid } from "./grid.js";
import * as paperATables from "./paper-a-tables.js";
import { effortTable, precisionTables } from "./retrieval-tables.js";
import { runPaperA, runPaperB, runSimilarity } from "./runs.js";
import type { Settings } from "./settings.js";
import { crossLingualSets, similarityTable, weightedTable } from "./similarity-table.js";
import { measureSizes } from "./sizes.js";
import { summaryTable } from "./summary-table.js";

const page = inRepository("docs/results.md");

async function run(settings: Settings): Promise<void> {
  // Paper B goes first, as its command checks all the folders and options.
  const grid = toGrid(runPaperB(settings));
  const paperA = await runPaperA(settings);
  const lessFrequent = await runPaperA(settings, 100);
  const runs = await runSimilarity(settings, crossLingualSets(paperA));
  const sections = {
    summary: summaryTable({ grid, paperA, runs }, measureSizes(settings)),
    settings: describe(settings),
    similarity: similarityTable(paperA, runs),
    scorers: paperATables.scorersTable(paperA, lessFrequent),
    weighted: weightedTable(paperA),
    coverage: paperATables.coverageTable(paperA, lessFrequent),
    significance: paperATables.significanceTable(paperA),
    translation: paperATables.translationTable(paperA),
    simlex: paperATables.simlexTable(paperA),
    "dictionary-size": paperATables.dictionarySizeTable(paperA),
    "parallel-sentences": paperATables.standInTable(paperA.parallelSentences),
    plagiarism: paperATables.standInTable(paperA.plagiarism),
    "paper-b-findings": findingsTable(grid, PAPER_B_CLAIMS),
    "own-findings": findingsTable(grid, OWN_CLAIMS),
    retrieval: precisionTables(grid),
    effort: effortTable(grid),
  };
  const plot = paperATables.dictionarySizePlot(paperA);
  await writeOutput(page, [splice(readFileSync(page, "utf8"), sections)]);
  await writeOutput(join(dirname(page), "dictionary-size.svg"), [plot]);
}

function describe({ threads, encoderPrecision, queries, savedOnly }: Settings): string {
  const command = [
    "npm run results -- --data data --vectors raw --packs packs --models models --work work \\\n ",
    `--threads ${threads} --encoder-precision ${encoderPrecision}`,
    ...(queries ? [`--queries ${queries}`] : []),
    ...(savedOnly ? ["--saved-only"] : []),
  ];
  const machine = `${cpus()[0]?.model}, ${availableParallelism()} logical cores`;
  return `\`\`\`sh\n${command.join(" ")}\n\`\`\`\n\n${machine}, Node ${process.versions.node}.`;
}

const path = (text: string) => resolve(text);
const program = new Command("npm run results --")
  .description("Runs both papers' experiments, and rewrites the tables of docs/results.md")
  .requiredOption("--data <folder>", "the evaluation data", path)
  .requiredOption("--vectors <folder>", "holds LANG.bin, raw word vectors", path)
  .option("--packs <folder>", "holds LANG.pack, for languages that ship none", path)
  .option("--models <folder>", "holds the ONNX models m-bert/ and sbert/", path)
  .option("--work <folder>", "keeps finished runs", "clsts-paper-b")
  .addOption(
    new Option("--encoder-precision <type>").choices(["float32", "int8"]).default("float32"),
  )
  .option("--queries <list>", "queries for each slow system, as in wmd-gw=50,wmd-a=1000")
  .option("--threads <count>", "the most threads to use", `${availableParallelism()}`)
  .option("--saved-only", "measure no more of paper B's cells")
  .option("--clsts <file>", "the built command line", path, BUILT_CLI)
  .action(run);
await runScript(program);
