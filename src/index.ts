export type { Entry, Finding, Problem } from "@clsts/check";
export type { Control, Matrix } from "@clsts/kernels";
export type { Language, LanguageOptions, PackSource, Packs } from "@clsts/languages";
export type {
  Comparison,
  EncodedText,
  Encoder,
  Link,
  Relaxation,
  Scorer,
  Word,
} from "@clsts/scorers";
export type {
  IndexEntries,
  IndexEntry,
  IndexMatch,
  IndexSource,
  Match,
  MinedPair,
  OpenIndexOptions,
  PackIdentity,
} from "@clsts/search";
export type { Token } from "@clsts/text";
export { loadPack, type Pack } from "@clsts/vectors";
export { type AlignedGroup, type AlignOptions, align } from "./align.js";
export { type CheckOptions, check } from "./check.js";
export { type MineOptions, mine } from "./mine.js";
export { type ScoreOptions, type ScoreResult, score } from "./score.js";
export type { ScoringOptions } from "./scoring.js";
export { type SearchOptions, search } from "./search.js";
export {
  type BuildIndexOptions,
  buildIndex,
  extendIndex,
  type Index,
  openIndex,
} from "./text-index.js";
