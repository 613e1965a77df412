import { inputError } from "@clsts/errors";
import type { Control } from "@clsts/kernels";
import { leadersOf } from "../exact/leaderboards.js";
import type { Host } from "../host.js";
import type { Sides } from "../workload.js";
import type { MinedPair } from "./pair.js";

const FIRST_TOP = 64;

/** The leaderboards' places, which bound the memory that a threshold set too low can take. */
const MAXIMUM_PLACES = 10_000_000;

/** Every pair that scores `threshold` or more (Glavaš et al. 2018). */
export async function mineByThreshold(
  host: Host,
  sides: Sides,
  threshold: number,
  control: Control,
): Promise<MinedPair[]> {
  const { queries, corpus } = sides;
  const most = Math.max(FIRST_TOP, Math.floor(MAXIMUM_PLACES / queries.length));
  for (const limit of new Set([FIRST_TOP, most])) {
    const top = Math.min(limit, corpus.length);
    const boards = await host.rank(sides, { top, least: threshold }, control);
    const matches = queries.map((_, source) => leadersOf(boards, source));
    if (top < corpus.length && matches.some((list) => list.length === top)) continue;
    return matches.flatMap((list, source) =>
      list.map(({ index, score }) => ({ source, target: index, score })),
    );
  }
  const message = `One text has ${most} or more partners that score ${threshold}. Raise the threshold.`;
  throw inputError("CLSTS_INVALID_OPTION", message);
}
