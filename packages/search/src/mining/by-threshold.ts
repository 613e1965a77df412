import type { Control } from "@clsts/kernels";
import type { Engine } from "../engine.js";
import { inputError } from "../errors.js";
import { searchExactly } from "../exact/search-exactly.js";
import type { Workload } from "../workload.js";
import type { MinedPair } from "./pair.js";

const FIRST_TOP = 64;

/** The leaderboards' places, which bound the memory that a threshold set too low can take. */
const MAXIMUM_PLACES = 10_000_000;

/** Every pair that scores `threshold` or more (Glavaš et al. 2018). */
export async function mineByThreshold(
  workload: Workload,
  threshold: number,
  options: Engine & Control,
  allSources = workload.queries.length,
): Promise<MinedPair[]> {
  const { corpus } = workload;
  const most = Math.max(FIRST_TOP, Math.floor(MAXIMUM_PLACES / allSources));
  for (const limit of new Set([FIRST_TOP, most])) {
    const top = Math.min(limit, corpus.length);
    const { matches } = await searchExactly(workload, top, { ...options, least: threshold });
    if (top < corpus.length && matches.some((list) => list.length === top)) continue;
    return matches.flatMap((list, source) =>
      list.map(({ index, score }) => ({ source, target: index, score })),
    );
  }
  const message = `One text has ${most} or more partners that score ${threshold}. Raise the threshold.`;
  throw inputError("CLSTS_INVALID_OPTION", message);
}
