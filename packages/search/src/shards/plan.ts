import { inputError } from "../errors.js";
import { checkTop, DEFAULT_TOP } from "../limits.js";
import { checkRule, DEFAULT_MINIMUM_CONFIDENCE, type MineOptions } from "../mining/mine.js";
import type { SearchOptions } from "../search.js";

/** A shard of this many texts takes seconds, so that little is lost with a worker. */
const SHARD_SIZE = 8192;
/** Exact work meets the whole corpus for each text. */
const EXACT_SHARD_SIZE = 512;
/** Each segment repeats the vectors of the common words, so there should be few. */
const SHARDS_PER_SEGMENT = 16;

/** 0 for the queries or sources, 1 for the corpus or targets. */
export type SideNumber = 0 | 1;
export type BothSides<Value> = readonly [Value, Value];

interface Cut {
  /** The number of texts on each side. */
  readonly sizes: BothSides<number>;
  /** The number of texts in each part of a side but its last. */
  readonly partSizes: BothSides<number>;
}

export interface SearchPlan extends Cut {
  readonly task: "search";
  readonly top: number;
  readonly exact: boolean;
}

export interface MiningPlan extends Cut {
  readonly task: "mine";
  readonly minimumConfidence: number;
  readonly threshold?: number;
  readonly copies: boolean;
}

/** A search or a mining, cut into steps. It is plain JSON. */
export type Plan = SearchPlan | MiningPlan;

interface ShardOptions {
  shardSize?: number;
}

export type Stage =
  | ("segment" | "shortlist" | "margins" | "score" | "exact")
  | ("entries" | "forward" | "backward" | "pairs" | "pair-score" | "threshold");

export interface Step {
  readonly stage: Stage;
  readonly part: number;
}

export function planSearch(
  sizes: BothSides<number>,
  options: Pick<SearchOptions, "top" | "exact"> & ShardOptions,
): SearchPlan {
  const { top = DEFAULT_TOP, exact = false } = options;
  checkTop(top, sizes);
  const shard = shardSizeOf(options, exact);
  const partSizes = [shard, shard * SHARDS_PER_SEGMENT] as const;
  return { task: "search", sizes, partSizes, top: Math.min(top, sizes[1]), exact };
}

export function planMining(
  sizes: BothSides<number>,
  options: Pick<MineOptions, "minimumConfidence" | "threshold" | "copies"> & ShardOptions,
): MiningPlan {
  checkRule(options);
  const { minimumConfidence = DEFAULT_MINIMUM_CONFIDENCE, threshold, copies = false } = options;
  const shard = shardSizeOf(options, threshold !== undefined);
  return { task: "mine", sizes, partSizes: [shard, shard], minimumConfidence, threshold, copies };
}

function shardSizeOf({ shardSize }: ShardOptions, exact: boolean): number {
  if (shardSize === undefined) return exact ? EXACT_SHARD_SIZE : SHARD_SIZE;
  if (Number.isInteger(shardSize) && shardSize > 0) return shardSize;
  const message = `shardSize must be a whole number from 1 up, not ${shardSize}.`;
  throw inputError("CLSTS_INVALID_OPTION", message);
}

/** The steps of one stage can run in any order, anywhere, once the earlier stages are done. */
export function stagesOf(plan: Plan): Step[][] {
  const each = (stage: Stage, side: SideNumber): Step[] =>
    partsOf(plan, side).map((part) => ({ stage, part }));
  const one = (stage: Stage): Step[] => [{ stage, part: 0 }];

  if (plan.task === "search") {
    if (plan.sizes[0] === 0) return [];
    if (plan.exact || plan.sizes[1] === 0) return [each("exact", 0)];
    return [each("segment", 1), each("shortlist", 0), one("margins"), each("score", 0)];
  }
  const entries = one("entries");
  if (plan.sizes.includes(0)) return [entries];
  if (plan.threshold !== undefined) return [entries, each("threshold", 0)];
  return [entries, each("forward", 0), each("backward", 1), one("pairs"), each("pair-score", 0)];
}

export function partsOf({ sizes, partSizes }: Plan, side: SideNumber): number[] {
  return Array.from({ length: Math.ceil(sizes[side] / partSizes[side]) }, (_, part) => part);
}

/** The places of a part's first text and of the one after its last. */
export function rangeOf(plan: Plan, side: SideNumber, part: number): [first: number, end: number] {
  const size = plan.partSizes[side];
  return [part * size, Math.min((part + 1) * size, plan.sizes[side])];
}
