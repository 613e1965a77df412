import { assertVaries } from "../assertions.js";
import type { ResultTable } from "../table.js";
import { type PaperAData, type PaperAOptions, runExperiments } from "./experiments.js";
import {
  coverageTable,
  dictionarySizeTable,
  significanceTable,
  similarityTable,
} from "./similarity-tables.js";
import { standInTables } from "./stand-in-tables.js";
import { simlexTable, translationTable } from "./word-tables.js";

/**
 * Repeats the experiments of Glavaš et al. with their pipeline and with packs, and tabulates the
 * results beside the published ones. The same data always gives the same tables.
 */
export async function reproducePaperA(
  data: PaperAData,
  options: PaperAOptions = {},
): Promise<Record<string, ResultTable>> {
  for (const { name, pairs } of data.sets) {
    const gold = pairs.map((pair) => pair.gold);
    assertVaries(gold, `gold scores of ${name}`);
  }
  const results = await runExperiments(data, options);
  return {
    similarity: similarityTable(results),
    coverage: coverageTable(results),
    significance: significanceTable(results),
    translation: translationTable(results),
    simlex: simlexTable(results),
    dictionarySize: dictionarySizeTable(results),
    ...(await standInTables(data, options)),
  };
}
