import { serveTasks } from "@clsts/kernels/node/internal";
import { loadScorer } from "@clsts/scorers";
import { type Briefing, unpackTexts } from "../briefing.js";
import { type Leaderboards, rankCorpus } from "../exact/leaderboards.js";
import { type PruneInput, prunePanels } from "../exact/pruned.js";
import { compareStrips, finishStrips } from "../exact/tile.js";
import { findProbes } from "../shortlist/probes.js";
import { shortlistBatches } from "../shortlist/shortlister.js";
import { prepareWorkload, scorePairs, type Workload } from "../workload.js";

let workload: Workload;

serveTasks({
  async brief({ queries, corpus, scorer }: Briefing) {
    const sides = { queries: unpackTexts(queries), corpus: unpackTexts(corpus) };
    workload = prepareWorkload(sides, await loadScorer(scorer));
  },
  findProbes,
  shortlistBatches,
  compareStrips,
  finishStrips,
  scorePairs: (input: Parameters<typeof scorePairs>[0]) => scorePairs(input, workload),
  prunePanels: (input: PruneInput, thread) => prunePanels(input, thread, workload),
  rankCorpus: (boards: Leaderboards) => rankCorpus(boards, workload),
});
