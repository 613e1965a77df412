import type { MinedPair } from "../mining/pair.js";
import type { Candidates } from "../rescore.js";
import type { Match, SearchResult } from "../result.js";
import type { FlatTexts } from "../shortlist/flat-texts.js";
import type { NeighborLists } from "../shortlist/neighbor-lists.js";
import {
  type BothSides,
  type MiningPlan,
  partsOf,
  type SearchPlan,
  type Stage,
  stagesOf,
} from "./plan.js";

interface Answers {
  readonly matches: Match[][];
  readonly coverages: number[];
  readonly scored: number;
}

/** What a step of each stage gives: plain objects, arrays and typed arrays. */
export interface Results {
  segment: FlatTexts;
  shortlist: NeighborLists;
  margins: Candidates;
  score: Answers;
  exact: Answers;
  /** The places of the texts that take part, and of those that are too long to. */
  entries: { readonly places: Int32Array[]; readonly skipped: BothSides<number[]> };
  forward: NeighborLists;
  backward: NeighborLists;
  pairs: Omit<MinedPair, "score">[];
  "pair-score": MinedPair[];
  threshold: MinedPair[];
}

/** Gives back the result of a finished step. */
export type ReadResult = <Name extends Stage>(stage: Name, part: number) => Promise<Results[Name]>;

export interface ShardedSearch extends SearchResult {
  /** The share of each query's words that are known. */
  coverages: number[];
}

export interface ShardedMining {
  pairs: MinedPair[];
  /** For each side, the places of the texts that were left out for having too many words. */
  skipped: BothSides<number[]>;
}

/** What `search` gives, once every step is done. */
export async function gatherSearch(plan: SearchPlan, read: ReadResult): Promise<ShardedSearch> {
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
export async function gatherMining(plan: MiningPlan, read: ReadResult): Promise<ShardedMining> {
  const { skipped } = await read("entries", 0);
  if (plan.sizes.includes(0)) return { pairs: [], skipped };
  const stage = plan.threshold === undefined ? "pair-score" : "threshold";
  return { pairs: (await readParts(read, stage, partsOf(plan, 0))).flat(), skipped };
}

/** One at a time, because there may be more parts than a process can have open files. */
export async function readParts<Name extends Stage>(
  read: ReadResult,
  stage: Name,
  parts: readonly number[],
): Promise<Results[Name][]> {
  const results: Results[Name][] = [];
  for (const part of parts) results.push(await read(stage, part));
  return results;
}

/** The lists of consecutive shards as one. */
export function joinLists(shards: readonly NeighborLists[]): NeighborLists {
  const cells = shards.reduce((sum, { sums }) => sum + sums.length, 0);
  const [texts, sums] = [new Int32Array(cells), new Int32Array(cells)];
  let at = 0;
  for (const shard of shards) {
    texts.set(shard.texts, at);
    sums.set(shard.sums, at);
    at += shard.sums.length;
  }
  return {
    length: Math.max(1, shards.find((shard) => shard.sums.length)?.length ?? 0),
    texts,
    sums,
  };
}
