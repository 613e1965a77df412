import { serveTasks } from "@clsts/kernels/node";
import { loadScorer } from "@clsts/scorers";
import type { Workload } from "../engine.js";
import { type RankInput, rankCorpus } from "../exact.js";
import { collectNeighbors } from "../neighbors.js";
import { type RescoreInput, scoreCandidates } from "../rescore.js";
import { prepareWorkload } from "../search.js";
import { compareStrips, finishStrips } from "../table/tile.js";
import { type Briefing, unpackTexts } from "./briefing.js";

let workload: Workload;

serveTasks({
  async brief({ queries, corpus, scorer }: Briefing) {
    workload = prepareWorkload(unpackTexts(queries), unpackTexts(corpus), await loadScorer(scorer));
  },
  compareStrips,
  finishStrips,
  collectNeighbors,
  scoreCandidates: (input: RescoreInput) => scoreCandidates(input, workload),
  rankCorpus: (input: RankInput) => rankCorpus(input, workload),
});
