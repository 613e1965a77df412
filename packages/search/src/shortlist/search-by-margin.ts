import type { Control } from "@clsts/kernels";
import type { Engine, Workload } from "../engine.js";
import { stage } from "../progress.js";
import { type RescoreInput, rescore, scoreCandidates } from "../rescore.js";
import type { SearchResult } from "../result.js";
import { collectShortlists } from "./collect.js";
import { measureHubness, rankByMargin } from "./margins.js";
import { scoreWeighted } from "./weighted-scores.js";
import { createWorkspace } from "./workspace.js";

const SHORTLIST = 16;
/** Another scorer's best matches are often further down. */
const RERANKED_SHORTLIST = 32;

/** Shortlists by association. `weighted` keeps the order of margin, and another scorer reranks. */
export async function searchByMargin(
  workload: Workload,
  top: number,
  engine: Engine & Control & { reranks: boolean },
): Promise<SearchResult> {
  const { queries, corpus } = workload;
  const { reranks } = engine;
  const split = reranks ? 0.3 : 0.7;
  const wanted = Math.max(reranks ? RERANKED_SHORTLIST : SHORTLIST, 2 * top);
  const length = Math.min(wanted, corpus.length);
  const workspace = createWorkspace(workload, engine);
  const first = { ...engine, ...stage(engine, 0, split) };
  const lists = await collectShortlists(workspace, length, first);
  const hubness = await measureHubness(workload, lists, first);
  const candidates = rankByMargin(lists, hubness, reranks ? length : top);

  const byScorer = (input: RescoreInput) => {
    engine.brief?.();
    return { task: "scoreCandidates", input, step: scoreCandidates(input, workload) };
  };
  const inWorkspace = (pairs: RescoreInput) => {
    const input = { ...pairs, workspace };
    return { task: "scoreWeighted", input, step: scoreWeighted(input, 0) };
  };
  const second = { ...engine, ...stage(engine, split, 1) };
  const matches = await rescore(candidates, reranks ? byScorer : inWorkspace, second);
  const statistics = {
    pairs: queries.length * corpus.length,
    scored: candidates.starts[queries.length],
  };
  if (!reranks) return { matches, statistics };
  for (const list of matches) list.sort((a, b) => b.score - a.score || a.index - b.index);
  return { matches: matches.map((list) => list.slice(0, top)), statistics };
}
