export type { MinedPair } from "../mining/pair.js";
export type { Match, SearchResult } from "../result.js";
export { type MineOptions, mine } from "./mine.js";
export { type SearchOptions, search } from "./search.js";
