// Usage: npm run ablation -- --data FOLDER [OPTION...]
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { writeOutput } from "@clsts/formats/node";
import { PACK_LICENCE, REPOSITORY, readTrained } from "@clsts/pack-builder";
import { type Pack, parsePack, writePack } from "@clsts/vectors";
import { Command, Option } from "commander";
import { benchmarkError } from "../errors.js";
import { splice } from "../markdown/splice.js";
import { inRepository } from "../repository.js";
import { runScript } from "../script.js";
import { ablationTable } from "./ablation-table.js";
import { LEVERS } from "./levers.js";
import { readTuningColumns, TUNING_LANGUAGES } from "./tuning-sets.js";

const PAGE = inRepository("docs/results.md");

interface Flags {
  data: string;
  work: string;
  page: string;
  languages?: string[];
}

async function run({ data, work, page, languages }: Flags): Promise<void> {
  const columns = readTuningColumns(data, languages ?? TUNING_LANGUAGES);
  checkStages(work);
  const table = await ablationTable(columns, (stage, language) => makePack(work, stage, language));
  console.log(table);
  // The page names the languages of each mean, so a mean of fewer does not belong there.
  if (languages) return;
  await writeOutput(page, [splice(readFileSync(page, "utf8"), { ablation: table })]);
}

function checkStages(work: string): void {
  const missing = LEVERS.map(({ stage }) => join(work, stage)).find((path) => !existsSync(path));
  if (missing) throw benchmarkError(`${missing} is missing. Run "npm run packs -- train".`);
}

async function makePack(work: string, stage: string, language: string): Promise<Pack> {
  console.error(`Packing ${stage}/${language}`);
  const { table, weights } = await readTrained(work, language, stage);
  const metadata = { language, space: stage, licence: PACK_LICENCE, sources: [] };
  return parsePack(writePack(table, { ...metadata, weights }));
}

const path = (text: string) => resolve(text);
const program = new Command("npm run ablation --")
  .description("Measures what each lever gives, and rewrites that table of docs/results.md")
  .requiredOption("--data <folder>", "the evaluation data, of which only tuning/ is read", path)
  .option("--work <folder>", "holds the training's stages/ and trained/", path, REPOSITORY.work)
  .option("--page <file>", "the page to rewrite", path, PAGE)
  .addOption(
    new Option("--languages <tags...>", "measure only these, and leave the page alone").choices(
      TUNING_LANGUAGES,
    ),
  )
  .action(run);
await runScript(program);
