import { dirname, join } from "node:path";
import type { Setting } from "../harness/benchmark.js";
import { bundleProgram } from "../harness/bundle.js";
import { answersOfAllPairs, keptAnswers, percentRight } from "../inputs/answers.js";
import { readLines, writeLines } from "../inputs/lines.js";
import { PACKS, tedLines } from "../inputs/ted.js";
import { whole } from "../markdown/tables.js";
import { ourIndexing, provideCorpus, provideIndex } from "./corpus.js";

/** One TED line in this many is a query. */
const STRIDE = 5;

/** German queries, and an index in which their translations lie among Debian's English. */
export interface Haystack {
  name: string;
  /** The two files. */
  queries: string;
  index: string;
  queryCount: number;
  precisionOf(answers: number[]): number;
  /** The P@1 with every pair associated. */
  exhaustive: number;
}

export async function provideHaystacks(setting: Setting, sizes: number[]): Promise<Haystack[]> {
  const program = await bundleProgram("all-pairs", setting.scratch);
  const [asked, translations] = tedLines(setting).map((lines) =>
    lines.filter((_, at) => at % STRIDE === 0),
  );
  const queries = writeLines(join(setting.scratch, "queries.de"), asked);

  return sizes.map(setting.size).map((size) => {
    const name = `${whole(size)} lines`;
    const corpus = provideCorpus(setting, size);
    const lines = readLines(corpus);
    const files = [...PACKS, queries, corpus];
    const reference = keptAnswers(dirname(corpus), files, () => {
      console.error(`Associating every query with all ${name}…`);
      return answersOfAllPairs(program, files);
    });
    const precisionOf = (answers: number[]) => percentRight(answers, lines, translations);
    const exhaustive = precisionOf(reference);
    const index = provideIndex(ourIndexing(setting, corpus));
    return { name, queries, index, queryCount: asked.length, precisionOf, exhaustive };
  });
}
