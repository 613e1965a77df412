export type { EntryId, IndexEntries, IndexEntry, StoredEntry } from "../indexing/entries.js";
export type { IndexMatch, IndexSearchResult } from "../indexing/search-collection.js";
export type { PutOptions, PutResult } from "../indexing/text-index.js";
export type { MinedPair } from "../mining/pair.js";
export type { IndexSource, OpenIndexOptions } from "../open-index.js";
export type { Match, SearchResult } from "../result.js";
export {
  describeIndex,
  type IndexDescription,
  openIndex,
  type ThreadedIndex as Index,
} from "./open-index.js";
export { searchIndex } from "./search-index.js";
export { type MineOptions, mine, type SearchOptions, search } from "./tasks.js";
export { appendToIndex, editIndex, type WriteIndexOptions, writeIndex } from "./write-index.js";
