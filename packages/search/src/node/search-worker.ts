import { serveTasks } from "@clsts/kernels/node/internal";
import { loadScorer } from "@clsts/scorers";
import { rankCorpus } from "../exact/exhaustive.js";
import type { Leaderboards } from "../exact/leaderboards.js";
import { type PruneInput, prunePanels } from "../exact/pruned.js";
import { type RescoreInput, scoreCandidates } from "../rescore.js";
import { shortlistBatches } from "../shortlist/collect.js";
import { poolCorpus } from "../shortlist/pooled-guesser.js";
import { findProbes } from "../shortlist/probes.js";
import { scoreWeighted } from "../shortlist/weighted-scores.js";
import { collectNeighbors } from "../table/find-neighbors.js";
import { compareStrips, finishStrips } from "../table/tile.js";
import type { Workload } from "../workload.js";
import { prepareWorkload } from "../workload.js";
import { type Briefing, unpackTexts } from "./briefing.js";

let workload: Workload;
let allQueries: Workload["queries"];

serveTasks({
  async brief({ queries, corpus, scorer }: Briefing) {
    workload = prepareWorkload(unpackTexts(queries), unpackTexts(corpus), await loadScorer(scorer));
    allQueries = workload.queries;
  },
  async narrow([first, end]: readonly [number, number]) {
    workload = { ...workload, queries: allQueries.slice(first, end) };
  },
  poolCorpus,
  findProbes,
  shortlistBatches,
  scoreWeighted,
  compareStrips,
  finishStrips,
  collectNeighbors,
  scoreCandidates: (input: RescoreInput) => scoreCandidates(input, workload),
  prunePanels: (input: PruneInput, thread) => prunePanels(input, thread, workload),
  rankCorpus: (boards: Leaderboards) => rankCorpus(boards, workload),
});
