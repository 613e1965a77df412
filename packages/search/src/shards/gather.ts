import { checkingResults } from "./check-results.js";
import { type MiningPlan, partsOf, type SearchPlan, stagesOf } from "./plan.js";
import { type ReadResult, readParts } from "./results.js";

/** What `search` gives, once every step is done. */
export async function gatherSearch(plan: SearchPlan, unchecked: ReadResult) {
  const read = checkingResults(plan, unchecked);
  const stage = stagesOf(plan).length === 1 ? "exact" : "score";
  const shards = await readParts(read, stage, partsOf(plan, 0));
  const scored = shards.reduce((sum, shard) => sum + shard.scored, 0);
  return {
    matches: shards.flatMap(({ matches }) => matches),
    coverages: shards.flatMap(({ coverages }) => coverages),
    statistics: { pairs: plan.sizes[0] * plan.sizes[1], scored },
  };
}

/** What `mine` gives, once every step is done. */
export async function gatherMining(plan: MiningPlan, unchecked: ReadResult) {
  const read = checkingResults(plan, unchecked);
  const { skipped } = await read("entries", 0);
  if (plan.sizes.includes(0)) return { pairs: [], skipped };
  const stage = plan.threshold === undefined ? "pair-score" : "threshold";
  return { pairs: (await readParts(read, stage, partsOf(plan, 0))).flat(), skipped };
}
