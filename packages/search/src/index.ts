export { embed } from "./embed.js";
export type { EntryId, IndexEntries, IndexEntry, StoredEntry } from "./indexing/entries.js";
export type {
  IndexMatch,
  IndexSearchOptions,
  IndexSearchResult,
} from "./indexing/search-collection.js";
export type { Index, IndexFacts, PutOptions, PutResult } from "./indexing/text-index.js";
export { type MineOptions, mine } from "./mining/mine.js";
export type { MinedPair } from "./mining/pair.js";
export {
  buildIndex,
  createIndex,
  extendIndex,
  type IndexSource,
  type OpenIndexOptions,
  openIndex,
} from "./open-index.js";
export type { Match, SearchResult } from "./result.js";
export { type SearchOptions, search } from "./search.js";
