export type { Comparison, Link, Scorer } from "@clsts/scorers";
export type { Match } from "@clsts/search";
export { loadPack, type Pack } from "@clsts/vectors";
export { type ScoreOptions, score } from "./score.js";
export { type SearchOptions, search } from "./search.js";
