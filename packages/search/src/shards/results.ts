import type { MinedPair, UnscoredPair } from "../mining/pair.js";
import type { NeighborLists } from "../neighbor-lists.js";
import type { Candidates } from "../rescore.js";
import type { Match } from "../result.js";
import type { FlatTexts } from "../shortlist/flat-texts.js";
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
  pairs: UnscoredPair[];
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
