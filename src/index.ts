export type { Entry, Finding, Problem } from "@clsts/check";
export type { Comparison, Link, Scorer } from "@clsts/scorers";
export type { IndexEntry, IndexMatch, Match, MinedPair } from "@clsts/search";
export { loadPack, type Pack } from "@clsts/vectors";
export { type AlignedGroup, type AlignOptions, align } from "./align.js";
export { type CheckOptions, check } from "./check.js";
export { type MineOptions, mine } from "./mine.js";
export { type ScoreOptions, score } from "./score.js";
export { type SearchOptions, search } from "./search.js";
export {
  type BuildIndexOptions,
  buildIndex,
  extendIndex,
  type Index,
  openIndex,
} from "./text-index.js";
