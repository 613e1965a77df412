export type { BuildIndexOptions } from "./indexing/build-segments.js";
export type { IndexEntries, IndexEntry } from "./indexing/entries.js";
export type {
  Index,
  IndexMatch,
  IndexSearchOptions,
  IndexSearchResult,
  OpenIndexOptions,
} from "./indexing/interface.js";
export type { PackIdentity } from "./indexing/pack-identity.js";
export { type MineOptions, mine } from "./mining/mine.js";
export type { MinedPair } from "./mining/pair.js";
export type { Match, SearchResult } from "./result.js";
export { type SearchOptions, search } from "./search.js";
export { buildIndex, extendIndex, type IndexSource, openIndex } from "./text-index.js";
