import type { ResultTable } from "@clsts/eval";
import { assertVaries } from "@clsts/eval/internal";
import { loadScorer, type ScorerRequest } from "@clsts/scorers";
import type { Workbench } from "../workbench.js";
import { openPaperAData, type PaperAFolders } from "./data.js";
import { runExperiments } from "./experiments.js";
import {
  coverageTable,
  dictionarySizeTable,
  significanceTable,
  similarityTable,
} from "./similarity-tables.js";
import { standInTables } from "./stand-in-tables.js";
import { simlexTable, translationTable } from "./word-tables.js";

export interface PaperASettings extends PaperAFolders {
  /** Measured beside the paper's three scorers and `weighted`. */
  added: ScorerRequest[];
  dropFrequent?: number;
}

/**
 * Repeats the experiments of Glavaš et al. with their pipeline and with packs, and tabulates the
 * results beside the published ones. The same data always gives the same tables.
 */
export async function runPaperA(
  settings: PaperASettings,
  workbench: Workbench,
): Promise<Record<string, ResultTable>> {
  const options = {
    scorers: await Promise.all(settings.added.map((request) => loadScorer(request))),
    dropFrequent: settings.dropFrequent,
    onProgress: workbench.showProgress("Languages"),
  };
  const data = await openPaperAData(settings, workbench);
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
