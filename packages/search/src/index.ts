export { type MineOptions, mine } from "./mining/mine.js";
export type { MinedPair } from "./mining/pair.js";
export type { Match, SearchResult } from "./result.js";
export { type SearchOptions, search } from "./search.js";
export { createIndex, type Index } from "./text-index.js";
