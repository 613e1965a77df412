import type { Control } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import type { Engine } from "../engine.js";
import type { NeighborLists } from "../neighbor-lists.js";
import { cutLists, NEIGHBORHOOD } from "../neighbor-lists.js";
import { stage } from "../progress.js";
import { PERFECT } from "../shares.js";
import { collectShortlists } from "../shortlist/collect.js";
import { flattenTexts } from "../shortlist/flat-texts.js";
import { PreparedCorpus } from "../shortlist/prepared-corpus.js";
import { QueryRuns } from "../shortlist/query-runs.js";
import { findNeighbors } from "../table/find-neighbors.js";

/** Each text's partners that are weighed. */
const CANDIDATES = 8;

/**
 * A list's length also sets how far its query looks, so it is cut to `CANDIDATES` only afterwards.
 * A shorter one misses rivals, and chance pairs then stand out.
 */
const SHORTLIST = 32;

/** Shortlists cost about this many pairs of the table for each text of either side. */
const PAIRS_PER_TEXT = 8000;

/** Each source's closest targets, and the associations of each target's closest sources. */
export interface Nearest {
  readonly forward: NeighborLists;
  readonly backward: Omit<NeighborLists, "texts">;
}

/** Whether guessing is quicker than associating every pair. */
export function usesShortlists(sources: number, targets: number): boolean {
  return sources * targets > PAIRS_PER_TEXT * (sources + targets);
}

export async function findNearest(
  sources: readonly EncodedText[],
  targets: readonly EncodedText[],
  engine: Engine & Control,
  shortlists = usesShortlists(sources.length, targets.length),
): Promise<Nearest> {
  if (shortlists) {
    const half = (from: number) => ({ ...engine, ...stage(engine, from, from + 0.5) });
    const forward = await (await nearestIn(targets, true, half(0)))(sources);
    return { forward, backward: await (await nearestIn(sources, true, half(0.5)))(targets) };
  }
  // One sweep of the table serves both directions.
  const texts = { queries: sources, corpus: targets };
  const { lists, bestOfCorpus } = await findNeighbors(texts, CANDIDATES, engine);
  const sums = Int32Array.from(bestOfCorpus, (association) => Math.round(association * PERFECT));
  return { forward: lists, backward: { length: NEIGHBORHOOD, sums } };
}

/** One direction of `findNearest`, for any run of the other side: a list depends on no other. */
export async function nearestIn(
  corpus: readonly EncodedText[],
  shortlists: boolean,
  engine: Engine & Control,
): Promise<(queries: readonly EncodedText[]) => Promise<NeighborLists>> {
  if (!shortlists) {
    return async (queries) => (await findNeighbors({ queries, corpus }, CANDIDATES, engine)).lists;
  }
  const prepared = await PreparedCorpus.from([flattenTexts(corpus)], engine);
  return async (queries) =>
    cutLists(
      await collectShortlists(prepared, new QueryRuns(queries), SHORTLIST, engine),
      CANDIDATES,
    );
}
