import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { Setting } from "../harness/benchmark.js";
import { bundleProgram } from "../harness/bundle.js";
import { answersOfAllPairs, keptAnswers, percentRight } from "../inputs/answers.js";
import { readLines, writeLines } from "../inputs/lines.js";
import { PACKS, tedLines } from "../inputs/ted.js";
import { whole } from "../markdown/tables.js";
import { pythonScript } from "../peers/python.js";
import { mixCorpus } from "./mix.js";

/** One TED line in this many is a query. */
const STRIDE = 5;

/** German queries, and a corpus in which their translations lie among Debian's English. */
export interface Haystack {
  name: string;
  /** The two files. */
  queries: string;
  corpus: string;
  queryCount: number;
  precisionOf(answers: number[]): number;
  /** The P@1 with every pair associated. */
  exhaustive: number;
}

function provideDistractors(folder: string, python: string): string[] {
  const file = join(folder, "distractors.txt");
  if (!existsSync(file)) {
    console.error(`Downloading Debian's dictionaries and manuals into ${folder}…`);
    mkdirSync(folder, { recursive: true });
    execFileSync(python, [pythonScript("distractors.py"), `${file}.part`], { stdio: "inherit" });
    renameSync(`${file}.part`, file);
  }
  return readLines(file);
}

/** A haystack of each size. A larger one has all the lines of a smaller one. */
export async function provideHaystacks(setting: Setting, sizes: number[]): Promise<Haystack[]> {
  const { scratch, cache, python } = setting;
  const folder = join(cache, "scale");
  const distractors = provideDistractors(folder, python);
  const program = await bundleProgram("all-pairs", scratch);
  const ted = tedLines(setting);
  const [asked, translations] = ted.map((lines) => lines.filter((_, at) => at % STRIDE === 0));
  const queries = writeLines(join(scratch, "queries.de"), asked);

  return sizes.map(setting.size).map((size) => {
    const name = `${whole(size)} lines`;
    const lines = mixCorpus(ted[1], distractors, size);
    const corpus = writeLines(join(scratch, `${size}.en`), lines);
    const files = [...PACKS, queries, corpus];
    const reference = keptAnswers(folder, files, () => {
      console.error(`Associating every query with all ${name}…`);
      return answersOfAllPairs(program, files);
    });
    const precisionOf = (answers: number[]) => percentRight(answers, lines, translations);
    const exhaustive = precisionOf(reference);
    return { name, queries, corpus, queryCount: asked.length, precisionOf, exhaustive };
  });
}
