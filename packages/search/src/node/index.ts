export type { IndexEntries, IndexEntry } from "../indexing/entries.js";
export type { IndexMatch, IndexSearchResult, OpenIndexOptions } from "../indexing/interface.js";
export type { PackIdentity } from "../indexing/pack-identity.js";
export type { MinedPair } from "../mining/pair.js";
export type { Match, SearchResult } from "../result.js";
export type { IndexSource } from "../text-index.js";
export { describeIndex, type IndexDescription } from "./describe-index.js";
export { type MineOptions, mine } from "./mine.js";
export { type Index, type IndexSearchOptions, openIndex } from "./open-index.js";
export { type SearchOptions, search } from "./search.js";
export {
  type AppendToIndexOptions,
  appendToIndex,
  type WriteIndexOptions,
  writeIndex,
} from "./write-index.js";
