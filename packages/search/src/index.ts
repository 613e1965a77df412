export type { Match, SearchResult } from "./result.js";
export { type SearchOptions, search } from "./search.js";
