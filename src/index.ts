export {
  type PlagiarismReport,
  plagiarismHtml,
  plagiarismPan,
  type ReportedDocument,
  type ReportedPassage,
} from "@clsts/align/internal";
export type { Entry, Finding, Problem, RatedFinding, Severity } from "@clsts/check";
export type { Control, Matrix } from "@clsts/kernels";
export type {
  HeldOut,
  Language,
  LanguageOptions,
  LearnedLanguage,
  LearnOptions,
  PackSource,
  Packs,
} from "@clsts/languages";
export type {
  Comparison,
  Difference,
  DifferenceKind,
  EncodedText,
  Encoder,
  Link,
  Relaxation,
  Scorer,
  SecondOpinion,
  Word,
} from "@clsts/scorers";
export type {
  EntryId,
  IndexEntries,
  IndexEntry,
  IndexFacts,
  IndexMatch,
  IndexSource,
  Match,
  MinedPair,
  StoredEntry,
} from "@clsts/search";
export type { LeftOut, Token } from "@clsts/text";
export type { TextPair } from "@clsts/training";
export type { Pack } from "@clsts/vectors";
export {
  type AlignedGroup,
  type AlignHtmlOptions,
  type AlignOptions,
  align,
  alignHtml,
} from "./align.js";
export { type CheckOptions, check } from "./check.js";
export { type DedupeOptions, dedupe } from "./dedupe.js";
export { type EmbedOptions, embed } from "./embed.js";
export { learn } from "./learn.js";
export { loadPack } from "./load-pack.js";
export { type MineOptions, mine } from "./mine.js";
export { type PlagiarismDocument, type PlagiarismOptions, plagiarism } from "./plagiarism.js";
export { type ScoreOptions, type ScoreResult, score } from "./score.js";
export { type ScorePairsOptions, scorePairs } from "./score-pairs.js";
export type { ScoringOptions } from "./scoring.js";
export { search } from "./search.js";
export {
  buildIndex,
  createIndex,
  extendIndex,
  type Index,
  type IndexOptions,
  openIndex,
  type SearchOptions,
} from "./text-index.js";
export {
  type MemoryPair,
  type TranslationMemoryOptions,
  translationMemory,
} from "./translation-memory.js";
export { type LinkedTokens, type WordsOptions, type WordsResult, words } from "./words.js";
