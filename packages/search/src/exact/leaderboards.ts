import type { Runner } from "@clsts/kernels/internal";
import { allocateFor } from "../engine.js";
import type { Match } from "../result.js";
import type { Workload } from "../workload.js";

/** Each query's best scores so far, in memory that workers share. A query has one writer at a time. */
export interface Leaderboards {
  readonly top: number;
  /** `top` for each query, best first. A free place holds the least score that may enter. */
  readonly scores: Float64Array;
  readonly indices: Int32Array;
  /** For each query, the pairs that the scorer was run on. */
  readonly scored: Int32Array;
}

/** The index in a free place, which loses every tie. */
const FREE = 2 ** 31 - 1;

export function createLeaderboards(
  runner: Runner,
  queries: number,
  top: number,
  least = Number.NEGATIVE_INFINITY,
): Leaderboards {
  return {
    top,
    scores: new Float64Array(allocateFor(runner, queries * top * 8)).fill(least),
    indices: new Int32Array(allocateFor(runner, queries * top * 4)).fill(FREE),
    scored: new Int32Array(allocateFor(runner, queries * 4)),
  };
}

/** A lower score cannot enter the query's board. */
export function scoreToBeat({ top, scores }: Leaderboards, query: number): number {
  return scores[(query + 1) * top - 1];
}

/** Scores a pair and enters it, unless the scorer's upper bound rules it out. */
export function consider(
  boards: Leaderboards,
  workload: Workload,
  query: number,
  index: number,
): void {
  const { scorer } = workload;
  const source = workload.queries[query];
  const target = workload.corpus[index];
  if (scorer.upperBound && scorer.upperBound(source, target) < scoreToBeat(boards, query)) return;
  boards.scored[query]++;
  const score = scorer.score(source, target);
  if (score !== null) enter(boards, query, index, score);
}

/** Enters a score if it is among the best. Ties go to the lower index, in whatever order they come. */
function enter(boards: Leaderboards, query: number, index: number, score: number): void {
  const { top, scores, indices } = boards;
  const first = query * top;
  const beats = (place: number): boolean =>
    score > scores[place] || (score === scores[place] && index < indices[place]);
  let place = first + top - 1;
  if (!beats(place)) return;
  for (; place > first && beats(place - 1); place--) {
    scores[place] = scores[place - 1];
    indices[place] = indices[place - 1];
  }
  scores[place] = score;
  indices[place] = index;
}

export function matchesOf({ top, scores, indices }: Leaderboards, query: number): Match[] {
  const matches: Match[] = [];
  for (let at = query * top; at < (query + 1) * top && indices[at] !== FREE; at++) {
    matches.push({ index: indices[at], score: scores[at] });
  }
  return matches;
}
