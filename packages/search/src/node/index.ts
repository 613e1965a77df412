export type { MinedPair } from "../mining/pair.js";
export type { Match, SearchResult } from "../result.js";
export { type MineOptions, mine } from "./mine.js";
export { describeIndex, type IndexSearchOptions, openIndex } from "./open-index.js";
export { type SearchOptions, search } from "./search.js";
export { appendToIndex, type WriteIndexOptions, writeIndex } from "./write-index.js";
