import type { Step } from "@clsts/kernels/internal";
import { allocate } from "../layout/columns.js";
import type { Workload } from "../workload.js";

export interface RankRequest {
  readonly top: number;
  /** The least score that may enter. */
  readonly least?: number;
  /** What each corpus text is a part of. Only the best part of each has a place. */
  readonly owners?: Int32Array;
  /** The queries to rank for. By default, all. */
  readonly range?: readonly [first: number, end: number];
}

/** Each query's best scores so far, in memory that workers share. A query has one writer at a time. */
export interface Leaderboards extends Pick<RankRequest, "top" | "owners"> {
  /** The query of the first board. */
  readonly first: number;
  /** `top` for each query, best first. A free place holds the least score that may enter. */
  readonly scores: Float64Array;
  readonly indices: Int32Array;
  /** For each query, the pairs that the scorer was run on. */
  readonly scored: Int32Array;
}

/** The index in a free place, which loses every tie. */
export const FREE = 2 ** 31 - 1;

export function createLeaderboards(
  queries: number,
  { top, least = -Infinity, owners, range: [first, end] = [0, queries] }: RankRequest,
  shared = false,
): Leaderboards {
  return {
    top,
    owners,
    first,
    scores: allocate(Float64Array, (end - first) * top, shared).fill(least),
    indices: allocate(Int32Array, (end - first) * top, shared).fill(FREE),
    scored: allocate(Int32Array, end - first, shared),
  };
}

/** Each step ranks the whole corpus for one query. */
export function rankCorpus(boards: Leaderboards, workload: Workload): Step {
  const { queries, corpus } = workload;
  return (query) => {
    if (queries[boards.first + query].words.length === 0) return;
    for (const [index, text] of corpus.entries()) {
      if (text.words.length > 0) consider(boards, workload, query, index);
    }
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
  const source = workload.queries[boards.first + query];
  const target = workload.corpus[index];
  if (scorer.upperBound && scorer.upperBound(source, target) < scoreToBeat(boards, query)) return;
  boards.scored[query]++;
  const score = scorer.score(source, target);
  if (score !== null) enter(boards, query, index, score);
}

/** Enters a score if it is among the best. Ties go to the lower index, in whatever order they come. */
function enter(boards: Leaderboards, query: number, index: number, score: number): void {
  const { top, scores, indices, owners } = boards;
  const first = query * top;
  const beats = (place: number): boolean =>
    score > scores[place] || (score === scores[place] && index < indices[place]);
  let place = first + top - 1;
  if (!beats(place)) return;
  for (let held = first; owners && held < place && indices[held] !== FREE; held++) {
    if (owners[indices[held]] === owners[index]) place = held;
  }
  if (!beats(place)) return;
  for (; place > first && beats(place - 1); place--) {
    scores[place] = scores[place - 1];
    indices[place] = indices[place - 1];
  }
  scores[place] = score;
  indices[place] = index;
}

/** A query's board, best first. */
export function leadersOf({ top, scores, indices }: Leaderboards, query: number) {
  const leaders: { index: number; score: number }[] = [];
  for (let at = query * top; at < (query + 1) * top && indices[at] !== FREE; at++) {
    leaders.push({ index: indices[at], score: scores[at] });
  }
  return leaders;
}
