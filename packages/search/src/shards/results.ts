import type { MinedPair } from "../mining/pair.js";
import type { Candidates } from "../rescore.js";
import type { Match } from "../result.js";
import type { FlatTexts } from "../shortlist/flat-texts.js";
import type { NeighborLists } from "../shortlist/neighbor-lists.js";
import type { BothSides, Stage } from "./plan.js";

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
